const RETRY_MS = 1000;
/** A request that hangs must not hold up the next. */
const PATIENCE_MS = 5000;

/** @param {number} ms */
const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

/**
 * Imports one of the table's later bundles, asking again until it comes.
 * @param {string} name @param {() => void} [onFailure] @returns {Promise<any>}
 */
export function importPatiently(name, onFailure) {
  return new Promise((resolve) => {
    let hasCome = false;
    /** @param {unknown} loaded */
    const receive = (loaded) => {
      hasCome = true;
      resolve(loaded);
    };
    const retryLater = () => {
      onFailure?.();
      return pause(RETRY_MS);
    };
    /** @param {number} attempt */
    const ask = async (attempt) => {
      // A browser remembers that an import failed, so each attempt has an address of its own.
      const address = new URL(`${name}.js${attempt ? `?${attempt}` : ""}`, import.meta.url);
      await Promise.race([import(address.href).then(receive, retryLater), pause(PATIENCE_MS)]);
      if (!hasCome) ask(attempt + 1);
    };
    ask(0);
  });
}
