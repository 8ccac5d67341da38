const PREFIX = "scorekeeper:";

/** JSON in localStorage. What a full or blocked storage will not take is kept in memory. */
export class Store {
  /** @type {Map<string, string>} */
  #unstored = new Map();
  /** The same text gives the same object, so callers can tell cheaply that nothing changed. @type {Map<string, [string, any]>} */
  #parsed = new Map();

  /** @param {() => Storage} [open] throws where storage is blocked */
  constructor(open = () => localStorage) {
    this.open = open;
  }

  /** Whether something would be lost if the page closed now. @param {string} prefix */
  failsToKeep(prefix) {
    return [...this.#unstored.keys()].some((key) => key.startsWith(prefix));
  }

  /** Never change what this gives. @param {string} key @returns {any} */
  get(key) {
    try {
      const text = this.#unstored.get(key) ?? this.open().getItem(PREFIX + key) ?? "null";
      if (this.#parsed.get(key)?.[0] !== text) this.#parsed.set(key, [text, JSON.parse(text)]);
      return this.#parsed.get(key)?.[1];
    } catch {
      return null;
    }
  }

  /** @param {string} key @param {unknown} value */
  set(key, value) {
    const text = JSON.stringify(value);
    try {
      this.open().setItem(PREFIX + key, text);
      this.#unstored.delete(key);
    } catch {
      this.#unstored.set(key, text);
    }
  }

  /** @param {string} key */
  remove(key) {
    this.#parsed.delete(key);
    this.#unstored.delete(key);
    try {
      this.open().removeItem(PREFIX + key);
    } catch {
      // Blocked storage holds nothing to remove.
    }
  }

  /** @param {string} prefix @returns {any[]} */
  all(prefix) {
    const keys = new Set(this.#unstored.keys());
    try {
      for (const key of Object.keys(this.open())) {
        if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
      }
    } catch {
      // Blocked: only memory is left.
    }
    return [...keys].flatMap((key) => (key.startsWith(prefix) && this.get(key)) || []);
  }
}
