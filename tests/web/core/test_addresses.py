import ifaddr
import pytest

from scorekeeper.web.core import addresses
from tests.support.shared_app import one_app_for_the_module

app = one_app_for_the_module()


def test_the_likeliest_home_address_comes_first(monkeypatch):
    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "10.0.0.5",
        "eth1": "169.254.3.3",
        "eth2": ("fe80::1", 0, 0),
        "wlan0": "192.168.1.20",
    }
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert addresses.lan_addresses() == ["192.168.1.20", "10.0.0.5", "172.17.0.1"]


@pytest.mark.parametrize(
    ("browsing", "listening", "shared"),
    [
        ("http://localhost:8000", "0.0.0.0", "http://192.168.1.20:8000"),
        ("http://[::1]:8000", "::", "http://192.168.1.20:8000"),
        ("http://127.0.0.1:8000", "10.0.0.5", "http://10.0.0.5:8000"),
        ("http://localhost:8000", "127.0.0.1", None),
        ("http://localhost:8000", None, None),
        ("https://spades.example", "127.0.0.1", "https://spades.example"),
    ],
)
def test_links_use_an_address_that_other_phones_reach(
    app, monkeypatch, browsing, listening, shared
):
    monkeypatch.setattr(addresses, "lan_addresses", lambda: ["192.168.1.20"])
    monkeypatch.setitem(app.config, "LISTEN_HOST", listening)
    with app.test_request_context(base_url=browsing):
        assert addresses.shared_origin() == shared
