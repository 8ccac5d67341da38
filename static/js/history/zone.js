// Tells the server this device's time zone, so that a match falls on the night that it was played.

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const cookie = `scorekeeper_zone=${zone}`;
const isStored = () => document.cookie.split("; ").includes(cookie);
const wasStored = isStored();

// biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain http.
document.cookie = `${cookie}; path=/; max-age=34560000; samesite=lax`;

const drawnIn = document.querySelector("meta[name=time-zone]")?.getAttribute("content");
// Only a cookie that is new, and that held, can change the page; anything else would loop.
if (drawnIn !== zone && !wasStored && isStored()) location.reload();
