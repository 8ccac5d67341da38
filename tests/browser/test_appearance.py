from playwright.sync_api import expect

from tests.browser.support.checks import assert_accessible, assert_fits

BARS = """() => [...document.querySelectorAll("meta[name=theme-color]")]
  .filter((meta) => matchMedia(meta.media).matches).map((meta) => meta.content)"""
AS_THE_BODY_BEGINS = """new MutationObserver((_, observer) => {
  if (!document.body) return;
  observer.disconnect();
  const { colorScheme, fontSize } = getComputedStyle(document.documentElement);
  window.first = [colorScheme, fontSize];
}).observe(document, { childList: true, subtree: true });"""


def test_a_chosen_theme_and_size_reach_the_table_before_it_is_painted(page):
    page.goto("/")
    page.get_by_role("button", name="Appearance").click()
    assert_accessible(page, "appearance")
    page.get_by_label("Dark").check()
    page.get_by_label("Larger text").check()
    page.get_by_role("button", name="Done").click()
    expect(page.get_by_role("button", name="Appearance")).to_be_focused()
    assert_fits(page)
    page.add_init_script(AS_THE_BODY_BEGINS)
    page.goto("/offline")
    assert page.evaluate("first") == ["dark", "19.2px"]
    assert page.evaluate(BARS) == ["#0a271e"]
    page.emulate_media(media="print")
    expect(page.locator("body")).to_have_css("color", "rgb(0, 0, 0)")
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")


def test_light_overrules_a_dark_phone_until_auto_is_chosen(page):
    page.emulate_media(color_scheme="dark")
    page.goto("/join")
    page.get_by_role("button", name="Appearance").click()
    for choice, scheme in (("Light", "light"), ("Auto", "dark")):
        page.get_by_label(choice).check()
        expect(page.locator("html")).to_have_css("color-scheme", scheme)


def test_a_first_visit_asks_for_the_face_only_after_it_has_loaded(page):
    with page.expect_request_finished(lambda request: request.url.endswith(".woff2")):
        page.goto("/")
    asked, loaded = page.evaluate("""async () => {
      await document.fonts.ready;
      const face = performance.getEntriesByType("resource").find(({ name }) => /woff2$/.test(name));
      return [face.startTime, performance.getEntriesByType("navigation")[0].loadEventStart];
    }""")
    assert asked >= loaded > 0
