"""The table follows a stream, and polls when it cannot."""

from playwright.sync_api import expect

from scorekeeper.asgi import feed
from tests.browser.support.table import Table
from tests.support.archives import HAND

_HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
_NOTE_EVENTS = """window.EventSource = class extends EventSource {
  constructor(url) {
    super(url);
    this.addEventListener("message", () => { window.isLive = true; });
  }
};"""
# The phone holds revision 5. Gives the revision that it then holds, and how often it asked.
_HEAR = """async ([event, serverHas]) => {
  const { Sync } = await import("/static/any/js/sync/sync.js");
  const { Store } = await import("/static/any/js/sync/store.js");
  localStorage.clear();
  const at = (revision) => ({ id: "m", revision, rematch: null, match: { notes: `${revision}` } });
  let asked = 0;
  const sync = new Sync(new Store(), async (path) => {
    if (!path.includes("/revision")) return { status: 0, body: {} };
    asked += 1;
    return { status: 200, body: at(serverHas) };
  });
  sync.recovery.compare = () => {};
  sync.adopt(at(5));
  await sync.hear("m", at(event));
  return [sync.view("m").revision, asked];
}"""
# The phone wakes before its network does. Gives the notes that it holds after one more poll.
_WAKE_EARLY = """async (isLive) => {
  const { Sync } = await import("/static/any/js/sync/sync.js");
  const { Store } = await import("/static/any/js/sync/store.js");
  localStorage.clear();
  const [same, asked] = [{ id: "m", revision: 5, rematch: null }, []];
  const request = (path) => new Promise((answer) => asked.push({ path, answer }));
  const sync = new Sync(new Store(), Object.assign(request, { stream: { follow: () => isLive } }));
  sync.adopt({ ...same, match: { notes: "lost" } });
  const [earlier, waking] = [sync.poll("m"), sync.poll("m", true)];
  asked.pop().answer({ status: 0, body: {} });
  await waking;
  if (isLive) await sync.hear("m", same);
  else asked.pop().answer({ status: 200, body: same });
  await earlier;
  const next = sync.poll("m");
  const restored = { ...same, match: { notes: "restored" } };
  for (const { path, answer } of asked)
    answer({ status: 200, body: path.endsWith("known=0") ? restored : same });
  await next;
  return sync.view("m").match.notes;
}"""


def is_stream(message):
    return "/stream" in message.url


def open_live(page, script):
    """Waits for the first event: until then the table polls, though the stream has its headers."""
    page.add_init_script(_NOTE_EVENTS)
    page.goto(f"/join/{script.invite_url.rsplit('/', 1)[1]}?match={script.create()['id']}")
    page.wait_for_function("() => window.isLive")
    return Table(page)


def test_a_live_table_asks_nothing_until_its_stream_falls_silent(script, page, monkeypatch):
    monkeypatch.setattr(feed, "HEARTBEAT_S", 3600)
    page.clock.install()
    table = open_live(page, script)
    page.route("**/revision*", lambda route: route.abort())
    script.change(table.match_id, hand=1, now=HAND)
    table.expect_totals(62, -70)
    expect(page.locator("#status")).not_to_contain_text("no signal")

    page.route("**/stream*", lambda route: None)  # as a proxy that buffers would
    page.clock.fast_forward(7000)
    expect(page.locator("#status")).to_contain_text("no signal")
    page.unroute("**/revision*")
    script.change(table.match_id, hand=2, now=HAND)
    page.clock.run_for(1000)
    table.expect_totals(124, -140)
    expect(page.locator("#status")).not_to_contain_text("no signal")


def test_a_hidden_table_gives_up_its_stream(script, page):
    open_live(page, script)
    with page.expect_event("requestfailed", is_stream):
        page.evaluate(_HIDE)


def test_an_older_event_is_believed_only_if_the_server_confirms_it(page):
    page.goto("/healthz")
    assert page.evaluate(_HEAR, [6, 6]) == [6, 0]
    assert page.evaluate(_HEAR, [4, 5]) == [5, 1], "this phone's save overtook it"
    assert page.evaluate(_HEAR, [4, 4]) == [4, 1], "a backup was restored"


def test_a_failed_fetch_in_full_is_made_again_though_the_revision_is_confirmed_meanwhile(page):
    page.goto("/healthz")
    assert page.evaluate(_WAKE_EARLY, True) == "restored", "by the stream"
    assert page.evaluate(_WAKE_EARLY, False) == "restored", "by an earlier poll"
