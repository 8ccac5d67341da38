export const PREFIX = "scorekeeper:";

/**
 * Puts the parts of `old` that are unchanged into `fresh`, so that work done on them still counts.
 * @type {(old: any, fresh: any) => any}
 */
function keepUnchanged(old, fresh) {
  if (!old || !fresh || typeof fresh !== "object" || old.constructor !== fresh.constructor)
    return fresh;
  const keys = Object.keys(fresh);
  let isSame = keys.length === Object.keys(old).length;
  for (const key of keys) {
    fresh[key] = keepUnchanged(old[key], fresh[key]);
    isSame &&= fresh[key] === old[key];
  }
  return isSame ? old : fresh;
}

/** JSON in localStorage. What a full or blocked storage will not take is kept in memory. */
export class Store {
  /** @type {Map<string, string>} */
  #unstored = new Map();
  /** The same text gives the same object, so callers can tell cheaply that nothing changed. @type {Map<string, [string, any]>} */
  #parsed = new Map();
  /** @type {Map<string, unknown>} */
  #later = new Map();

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
    if (this.#later.has(key)) return this.#later.get(key);
    try {
      const text = this.#unstored.get(key) ?? this.open().getItem(PREFIX + key) ?? "null";
      const [oldText, old] = this.#parsed.get(key) ?? [];
      if (oldText === text) return old;
      const value = keepUnchanged(old, JSON.parse(text));
      this.#parsed.set(key, [text, value]);
      return value;
    } catch {
      return null;
    }
  }

  /** For what is slow to write and small loss. It is stored by `flush`. @param {string} key @param {unknown} value */
  setLater(key, value) {
    this.#later.set(key, value);
  }

  flush() {
    for (const [key, value] of this.#later) this.#parsed.set(key, [this.set(key, value), value]);
  }

  /** Gives the text that was stored. @param {string} key @param {unknown} value */
  set(key, value) {
    const text = JSON.stringify(value);
    this.#later.delete(key);
    try {
      this.open().setItem(PREFIX + key, text);
      this.#unstored.delete(key);
    } catch {
      this.#unstored.set(key, text);
    }
    return text;
  }

  /** @param {string} key */
  remove(key) {
    this.#later.delete(key);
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
