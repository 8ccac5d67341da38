// Opens the home page and the table screen with no signal. It never touches the API or the
// outbox, so replacing it cannot lose an entry.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = `scorekeeper-${RELEASE.version}`;
const [HOME, TABLE, ELSEWHERE] = ["/?kept", "/offline", "/offline/page?kept"];
/** A weak signal can hang for minutes, which is worse than none. */
const TIMEOUT_MS = 3000;

worker.addEventListener("install", (event) => {
  const fill = async () => {
    await (await caches.open(CACHE)).addAll([...RELEASE.files, HOME, TABLE, ELSEWHERE]);
    await keepClubs(await kept(HOME)).catch(() => {});
    await worker.skipWaiting();
  };
  event.waitUntil(fill());
});

worker.addEventListener("activate", (event) => {
  const takeOver = async () => {
    for (const name of await caches.keys()) {
      if (name.startsWith("scorekeeper-") && name !== CACHE) await caches.delete(name);
    }
    await worker.clients.claim();
  };
  event.waitUntil(takeOver());
});

// The kept home page carries the club's players, rule sets and matches under way.
worker.addEventListener("message", (event) => {
  const renewed = renew(HOME).then(keepClubs);
  event.waitUntil(renewed.catch(() => {}));
});

/** @param {string | null} club */
const homeOf = (club) => `${HOME}&club=${club}`;

/** @param {string} path */
async function renew(path) {
  const response = await fetch(path);
  const isThisRelease = response.ok && (await response.clone().text()).includes(RELEASE.version);
  if (!isThisRelease) return undefined;
  await (await caches.open(CACHE)).put(path, response.clone());
  return response;
}

/** Keeps a home page for each of the device's clubs, and no other. @param {Response} [current] */
async function keepClubs(current) {
  if (!current) return;
  const cache = await caches.open(CACHE);
  const paths = (current.headers.get("Scorekeeper-Clubs")?.match(/\S+/g) ?? []).map(homeOf);
  for (const request of await cache.keys()) {
    const { pathname, search, searchParams } = new URL(request.url);
    if (searchParams.has("club") && !paths.includes(pathname + search)) await cache.delete(request);
  }
  if (paths[0]) await cache.put(paths[0], current);
  await Promise.all(paths.slice(1).map(renew));
}

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (RELEASE.files.includes(pathname)) {
    event.respondWith(kept(pathname).then((response) => response ?? fetch(request)));
  } else if (pathname.startsWith("/static/")) {
    // A tab from before an upgrade asks under the old version.
    const today = pathname.replace(/^\/static\/[^/]+/, `/static/${RELEASE.version}`);
    event.respondWith(fetch(request).catch(async () => (await kept(today)) ?? Response.error()));
  } else if (request.mode === "navigate") {
    event.respondWith(openPage(request, pathname));
  }
});

/** @param {string} path */
const kept = (path) => caches.match(path, { cacheName: CACHE, ignoreVary: true });

/** @param {Request} request @param {string} path */
async function openPage(request, path) {
  const isTable = path === TABLE || /^\/matches\/[^/]+$/.test(path);
  const fallback = isTable ? TABLE : path === "/" ? HOME : ELSEWHERE;
  const fresh = fetch(request).catch(() => undefined);
  /** @type {Promise<undefined>} */
  const tooLong = new Promise((resolve) => {
    if (fallback !== ELSEWHERE) setTimeout(resolve, TIMEOUT_MS);
  });
  const response = await Promise.race([fresh, tooLong]);
  if (response && (response.status < 500 || fallback === ELSEWHERE)) return response;
  const club = new URL(request.url).searchParams.get("club");
  const clubsOwn = fallback === HOME ? await kept(homeOf(club)) : undefined;
  return clubsOwn ?? (await kept(fallback)) ?? (await fresh) ?? Response.error();
}
