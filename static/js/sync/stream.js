/** The server sends something every 4 s. */
const SILENCE_MS = 6000;
const LONGEST_WAIT_MS = 30_000;

/** One stream of server-sent events. Its owner polls whenever it is not live. */
export class Stream {
  /** @type {EventSource | undefined} */
  #source;
  #path = "";
  #events = 0;
  #wait = 0;
  /** When to give up on an open stream, or to try a closed one again. */
  #due = 0;

  constructor() {
    // Plain http allows six connections to a host, so a hidden tab gives its own up.
    for (const type of ["visibilitychange", "offline", "online"]) {
      addEventListener(type, () => this.#close(), true);
    }
  }

  /**
   * Call each second while the page shows. Says whether the stream is live.
   * @param {string} path
   * @param {number | string} known the revision on show
   * @param {(body: any) => void} hear
   */
  follow(path, known, hear) {
    const isNew = path !== this.#path;
    if (isNew) this.#close();
    else if (this.#source && performance.now() > this.#due) this.#fail();
    if (!this.#source && !document.hidden && performance.now() >= this.#due) {
      // After a gap the number proves nothing: a restored backup counts the same revisions again.
      this.#source = new EventSource(`/api/v1${path}/stream?known=${this.#path ? 0 : known}`);
      this.#path = path;
      this.#due = performance.now() + SILENCE_MS;
      this.#source.onerror = () => this.#fail();
      this.#source.onmessage = ({ data }) => {
        // A plain WSGI server sends one event and hangs up, so only a second shows that it works.
        if (this.#events++) this.#wait = 0;
        this.#due = performance.now() + SILENCE_MS;
        hear(JSON.parse(data));
      };
    }
    return this.#events > 0;
  }

  #fail() {
    this.#close();
    this.#wait = Math.min(2 * this.#wait || 1000, LONGEST_WAIT_MS);
    this.#due = performance.now() + this.#wait * Math.random();
  }

  #close() {
    this.#source?.close();
    this.#source = undefined;
    this.#events = this.#due = 0;
  }
}
