"""A first name for a device, good enough to pick it out in a club's list."""

_SYSTEMS = (
    ("iPhone", "iPhone"),
    ("iPad", "iPad"),
    ("Android", "Android"),
    ("CrOS", "Chromebook"),
    ("Macintosh", "Mac"),
    ("Windows", "Windows"),
    ("Linux", "Linux"),
)
_BROWSERS = (
    ("Edg", "Edge"),
    ("SamsungBrowser", "Samsung Internet"),
    ("Firefox", "Firefox"),
    ("FxiOS", "Firefox"),
    ("Chrome", "Chrome"),
    ("CriOS", "Chrome"),
    ("Safari", "Safari"),
)


def name_device(user_agent: str) -> str:
    system, browser = (
        next((name for sign, name in table if sign in user_agent), None)
        for table in (_SYSTEMS, _BROWSERS)
    )
    return " on ".join(filter(None, (browser, system))) or "A device"
