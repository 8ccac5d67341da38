// The server writes UTC; only the browser knows the reader's time zone.
const today = new Date();

for (const time of document.querySelectorAll("time")) {
  const moment = new Date(time.dateTime);
  /** @type {Intl.DateTimeFormatOptions} */
  const format = { hour: "numeric", minute: "2-digit", second: "2-digit" };
  if (moment.toDateString() !== today.toDateString()) {
    Object.assign(format, { day: "numeric", month: "short", second: undefined });
  }
  if (moment.getFullYear() !== today.getFullYear()) format.year = "numeric";
  time.textContent = moment.toLocaleString([], format);
}
