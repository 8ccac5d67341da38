"""A first and a return visit, at a 150 ms round trip and 1.6 Mbit/s with the CPU slowed 4×."""

from statistics import median
from typing import Any

from playwright.sync_api import Browser

from benchmarks.rig import Server, chromium, report, serving, slow_phone

RUNS = 5
NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 200_000,
    "uploadThroughput": 93_750,
}
LARGEST_PAINT = """() => new Promise((resolve) =>
  new PerformanceObserver((list) => resolve(list.getEntries().at(-1).startTime))
    .observe({type: "largest-contentful-paint", buffered: true}))"""

# A key counts once the frame that holds it has been drawn.
WATCH_TABLE = """window.painted = {};
new PerformanceObserver((list) => {
  painted.totals ??= list.getEntries()[0].renderTime;
}).observe({type: "element"});
new MutationObserver((_, observer) => {
  document.querySelector("#totals b")?.setAttribute("elementtiming", "total");
  if (!document.querySelector(".keys [data-key]")?.onclick) return;
  observer.disconnect();
  requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => { painted.keypad = performance.now(); };
    port2.postMessage(null);
  });
}).observe(document, {childList: true, subtree: true});"""

FETCHED = """(parts) => parts.every((part) =>
  performance.getEntriesByType("resource").some(({ name }) => name.includes(part)))"""
FACE, DIALOGS = ".woff2", "rare-dialogs"


class Visitor:
    """Counts what reaches a new phone, with headers. The stream never ends, so it is left out."""

    def __init__(self, browser: Browser, server: Server) -> None:
        self.page, devtools = slow_phone(browser, server)
        self.devtools = devtools
        self.page.add_init_script(WATCH_TABLE)
        self.urls: dict[str, str] = {}
        self.sizes: dict[str, int] = {}
        devtools.on("Network.requestWillBeSent", self._asked)
        devtools.on("Network.loadingFinished", self._received)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", NETWORK)

    def _asked(self, event: Any) -> None:
        if redirect := event.get("redirectResponse"):
            self.sizes[redirect["url"]] = redirect["encodedDataLength"]
        self.urls[event["requestId"]] = event["request"]["url"]

    def _received(self, event: Any) -> None:
        url = self.urls.get(event["requestId"], "")
        if event["encodedDataLength"] and "/revision" not in url:
            self.sizes[url] = event["encodedDataLength"]

    def visit(self, path: str) -> dict[str, int]:
        self.sizes = {}
        self.page.goto(path)
        self.page.wait_for_timeout(1000)
        self.page.wait_for_function(FETCHED, arg=[FACE] if path == "/" else [FACE, DIALOGS])
        self.page.wait_for_timeout(100)
        return self.sizes


def run() -> bool:
    home, paints, tables, again = [], [], [], []
    times: dict[str, list[dict[str, float]]] = {"by invite": [], "as a member": []}
    with serving() as server, chromium() as browser:
        join, match_id = server.new_match(hands=5)
        for _ in range(RUNS):
            first = Visitor(browser, server)
            home.append(sum(first.visit("/").values()))
            paints.append(first.page.evaluate(LARGEST_PAINT))
            again += [url for url in first.visit("/") if "/static/" in url]
            first.page.context.close()

            # Straight from a QR code, so nothing of the home page is in the cache.
            joiner = Visitor(browser, server)
            tables.append(joiner.visit(join))
            times["by invite"].append(joiner.page.evaluate("painted"))
            again += [url for url in joiner.visit(f"/matches/{match_id}") if "/static/" in url]
            # The same with the club's cookie, as after an upgrade.
            joiner.devtools.send("Network.clearBrowserCache")
            joiner.page.evaluate("localStorage.removeItem('scorekeeper-face')")
            joiner.page.goto("about:blank")
            joiner.visit(f"/matches/{match_id}")
            times["as a member"].append(joiner.page.evaluate("painted"))
            joiner.page.context.close()
    weight = max(sum(sizes.values()) for sizes in tables)
    face, dialogs = (
        sum(size for url, size in tables[0].items() if part in url) for part in (FACE, DIALOGS)
    )
    return all(
        [
            report("Home page on the wire", max(home) / 1000, "kB", 45),
            report("Table screen on the wire", weight / 1000, "kB", 70),
            report("  until the keypad works", (weight - face - dialogs) / 1000, "kB", 50),
            report("  the typeface, afterwards", face / 1000, "kB"),
            report("  rare dialogs, afterwards", dialogs / 1000, "kB"),
            report("Table screen's requests", max(map(len, tables)), "", 6),
            report(f"Home page's largest paint, median of {RUNS}", median(paints), "ms", 600),
            *(
                report(
                    f"Table's {part} {way}, median of {RUNS}",
                    median(run[part] for run in runs),
                    "ms",
                    most,
                )
                for way, runs in times.items()
                for part, most in (("totals", 450), ("keypad", 700))
            ),
            report(f"Static files fetched again {sorted(set(again))}", len(again), "files", 0),
        ]
    )
