/** @import { Reply } from "./types.js" */
import { Stream } from "./stream.js";

const TIMEOUT_MS = 6000;

/** @param {string} path @param {RequestInit} [options] @returns {Promise<Reply>} */
async function call(path, options) {
  const timer = new AbortController();
  const timeout = setTimeout(() => timer.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(`/api/v1${path}`, {
      ...options,
      cache: "no-store",
      signal: timer.signal,
    });
    // A hotel's sign-in page or a proxy's error is not JSON, and so counts as no answer.
    return { status: response.status, body: await response.json() };
  } catch {
    return { status: 0, body: {} };
  } finally {
    clearTimeout(timeout);
  }
}

let csrfToken = "";

/** The way to the server: calls, and a stream that makes polling needless. */
export const request = Object.assign(getOrPost, { stream: new Stream() });

/** A GET, or with a body a POST. It never throws. @param {string} path @param {unknown} [body] */
async function getOrPost(path, body) {
  if (body === undefined) return call(path);
  for (let attempt = 0; attempt < 2; attempt++) {
    if (!csrfToken) {
      const issued = await call("/csrf");
      if (!issued.body.token) return { status: 0, body: issued.body };
      csrfToken = issued.body.token;
    }
    const headers = {
      "Content-Type": "application/json",
      "X-CSRFToken": csrfToken,
      Prefer: "return=minimal", // a phone works out the sheet for itself
    };
    const reply = await call(path, { method: "POST", headers, body: JSON.stringify(body) });
    if (reply.body.code !== "csrf" && reply.status !== 401) return reply;
    csrfToken = "";
  }
  return {
    status: 401,
    body: {
      code: "cookies_off",
      error: "This browser is not keeping cookies, which saving needs.",
    },
  };
}
