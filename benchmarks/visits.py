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


class Visitor:
    """Counts what reaches a new phone, headers included."""

    def __init__(self, browser: Browser, server: Server) -> None:
        self.page, devtools = slow_phone(browser, server)
        self.urls: dict[str, str] = {}
        self.sizes: dict[str, int] = {}
        devtools.on("Network.requestWillBeSent", self._asked)
        devtools.on("Network.loadingFinished", self._received)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", NETWORK)

    def _asked(self, event: Any) -> None:
        self.urls[event["requestId"]] = event["request"]["url"]

    def _received(self, event: Any) -> None:
        url = self.urls.get(event["requestId"], "")
        if event["encodedDataLength"] and "/revision" not in url:
            self.sizes[url] = event["encodedDataLength"]

    def visit(self, path: str) -> dict[str, int]:
        self.sizes = {}
        self.page.goto(path)
        self.page.wait_for_timeout(1000)
        return self.sizes


def run() -> bool:
    home, table, paints, table_paints, again = [], [], [], [], []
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
            table.append(sum(joiner.visit(join).values()))
            table_paints.append(joiner.page.evaluate(LARGEST_PAINT))
            again += [url for url in joiner.visit(f"/matches/{match_id}") if "/static/" in url]
            joiner.page.context.close()
    return all(
        [
            report("Home page on the wire", max(home) / 1000, "kB", 30),
            report("Table screen on the wire", max(table) / 1000, "kB", 80),
            report(f"Home page's largest paint, median of {RUNS}", median(paints), "ms", 600),
            report(f"Table screen's largest paint, median of {RUNS}", median(table_paints), "ms"),
            report(f"Static files fetched again {sorted(set(again))}", len(again), "files", 0),
        ]
    )
