"""Browser contexts that are wiped and used again, since a new one costs a new renderer process."""

from playwright.sync_api import BrowserContext, Page

# What these do outlives a page and cannot be undone, so their context is not used again.
_LASTING = (
    *("add_init_script", "close", "expose_binding", "expose_function", "grant_permissions"),
    *("on", "route", "set_extra_http_headers", "set_geolocation"),
)


class Phone:
    """A context, with a page of no script that keeps its renderer alive between tests."""

    def __init__(self, browser, options):
        self.options, self.errors = options, []
        self.context = browser.new_context(**options)
        self.context.set_default_timeout(15_000)
        self.context.on("weberror", lambda error: self.errors.append(error.error.stack))
        self.context.on("console", self._note_policy_breach)
        self.context.is_spoilt = False
        self._keeper = self._devtools = None

    def _note_policy_breach(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def put_away(self):
        pages = [page for page in self.context.pages if page is not self._keeper]
        if not self._keeper:
            self._keeper = self.context.new_page()
            self._devtools = self.context.new_cdp_session(self._keeper)
        for page in pages:
            page.close()

    def wipe(self):
        origin = self.options["base_url"]
        self.errors.clear()
        self.context.set_offline(False)
        if not self._keeper.url.startswith(origin):
            self._keeper.goto("/healthz")
        # From the same renderer, so that it comes after whatever a page wrote as it closed.
        self._keeper.evaluate("localStorage.clear()")
        self._devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
        self._devtools.send("Network.clearBrowserCache")
        self.context.clear_cookies()


class Phones:
    """Lends phones. Only those with the usual options are kept for the next test."""

    def __init__(self, browser):
        self._browser, self._spare, self._lent = browser, [], []

    def lend(self, options):
        if phone := next((each for each in self._spare if each.options == options), None):
            self._spare.remove(phone)
            phone.wipe()
        else:
            phone = Phone(self._browser, options)
        self._lent.append(phone)
        return phone.context

    def take_back(self, usual):
        """Gives the script errors that the phones met."""
        phones, lent = [*self._lent, *self._spare], self._lent
        self._spare, self._lent = [], []
        for phone in phones:
            if phone.options == usual and not phone.context.is_spoilt:
                phone.put_away()
                self._spare.append(phone)
            else:
                phone.context.close()
        return [error for phone in lent for error in phone.errors]


def notice_lasting_changes(monkeypatch):
    def spoiling(use):
        def spoil(owner, *arguments, **options):
            getattr(owner, "context", owner).is_spoilt = True
            return use(owner, *arguments, **options)

        return spoil

    for name in _LASTING:
        monkeypatch.setattr(BrowserContext, name, spoiling(getattr(BrowserContext, name)))
    for kind in (BrowserContext, Page):
        monkeypatch.setattr(kind, "clock", property(spoiling(kind.clock.fget)))
