// Keeps a page of an event up to date: by its stream, or else by polling.
import { poll } from "../matches/watch/poll.js";
import { Stream } from "../sync/stream.js";

/**
 * @typedef {object} Follower
 * @property {string} path in the API: "/events/ID" or "/room/TOKEN"
 * @property {() => string} shown the revision on show, as `load_shown` gave it
 * @property {(signal: AbortSignal) => Promise<void>} refresh fetches and shows the event, or throws
 * @property {(sentence: string) => void} ended the link was replaced, or the device signed out
 * @property {(isInTouch: boolean) => void} [contact] told after each look, about once a second
 * @property {() => number} [restMs] the least time between two refreshes, and between two polls
 * @property {() => number} [delayMs] how long to sit on pushed news, so that a crowd takes turns
 * @property {number} [everyMs] refresh this often with no stream, for a hall that always has news
 */

/**
 * @param {Follower} follower
 * @returns {() => void} a way to refresh at once
 */
export function followEvent(follower) {
  const { path, shown, refresh, ended, contact, restMs, delayMs, everyMs } = follower;
  const stream = new Stream();
  /** The stream's latest word, until it has been acted on. @type {string | undefined} */
  let pushed;
  let [restsUntil, isBusy, isForced] = [0, false, false];

  /** @param {AbortSignal} signal */
  async function look(signal) {
    const isLive = stream.follow(path, 0, hear);
    if (!isForced && performance.now() < restsUntil) return isLive ? contact?.(true) : undefined;
    const heard = pushed;
    let latest = pushed ?? shown();
    if (!isLive) {
      restsUntil = performance.now() + (restMs?.() ?? 0);
      const asked = await ask(signal);
      if (asked === null) return;
      latest = asked;
    }
    if (isForced || latest !== shown()) {
      restsUntil = performance.now() + (restMs?.() ?? 0);
      isBusy = true;
      try {
        await refresh(signal);
      } finally {
        isBusy = false;
      }
      isForced = false;
    }
    // What was pushed while the page was on its way is still news.
    if (pushed === heard) pushed = undefined;
    else setTimeout(hurry);
    contact?.(true);
  }

  /** @param {AbortSignal} signal */
  async function lookSeldom(signal) {
    if (!isForced && performance.now() < restsUntil) return;
    isForced = false;
    try {
      await refresh(signal);
    } catch (failure) {
      if ((await ask(signal)) === null) return;
      throw failure;
    } finally {
      // Only now, or a look that a waking phone cuts short would not be made again.
      restsUntil = performance.now() + Number(everyMs) * (0.5 + Math.random());
    }
    contact?.(true);
  }

  /** The latest revision, or null once access has ended. @param {AbortSignal} signal */
  async function ask(signal) {
    const answer = await fetch(`/api/v1${path}/revision`, { signal });
    const body = await answer.json();
    if (answer.ok) return /** @type {string} */ (body.revision);
    if (answer.status !== 401 && answer.status !== 404) throw new Error(body.error);
    ended(body.error);
    return null;
  }

  /** @param {{ revision: string }} event */
  function hear({ revision }) {
    const isNews = revision !== shown() && (pushed === undefined || pushed === shown());
    if (isNews && delayMs) restsUntil = Math.max(restsUntil, performance.now() + delayMs());
    pushed = revision;
    hurry();
  }

  // To look again aborts a refresh, so in a busy hall none would ever finish.
  function hurry() {
    if (!isBusy && pushed && pushed !== shown() && performance.now() >= restsUntil) lookNow();
  }

  const wake = () => {
    restsUntil = 0;
  };
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  const lookNow = poll(everyMs ? lookSeldom : look, () => contact?.(false));
  return () => {
    isForced = true;
    lookNow();
  };
}
