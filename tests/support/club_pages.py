"""Reading the club page and a match's log as a person would."""

import html
import re
from urllib.parse import urlsplit

from bs4 import BeautifulSoup

from tests.support.clients import Visitor

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Safari/604.1"


def words(response):
    return " ".join(html.unescape(re.sub("<[^>]*>", "", response.text)).split())


def join(app, invite_url, user_agent=IPHONE):
    phone = Visitor(app)
    phone.client.environ_base["HTTP_USER_AGENT"] = user_agent
    assert phone.get(invite_url).status_code == 303
    return phone


def invite_code(phone):
    return re.search('id="invite-code"[^>]*>([^<]+)', phone.get("/club").text)[1]


def form_action(phone, button):
    """Where the club page's form with this button posts to."""
    forms = re.findall("<form.*?</form>", html.unescape(phone.get("/club").text), re.DOTALL)
    (form,) = (each for each in forms if f'"{button}"' in each or f">{button}<" in each)
    return re.search('action="([^"]+)"', form)[1]


def press(phone, button, **fields):
    return phone.submit(form_action(phone, button), fields, follow_redirects=True)


def watch_path(view):
    return urlsplit(view["watch_url"]).path


def tv_path(phone):
    address = BeautifulSoup(phone.get("/club").text, "html.parser").select_one("#tv-link")
    return address and urlsplit(address.text).path


def make_tv_link(phone):
    assert phone.submit("/club/tv").status_code == 303
    return tv_path(phone)


def change(phone, match_id, change_id, **sent):
    answer = phone.post_json(f"/api/v1/matches/{match_id}/changes", {"id": change_id, **sent})
    assert answer.status_code == 200, answer.json


def signatures(phone, match_id):
    return [each["device"] for each in phone.get(f"/api/v1/matches/{match_id}/log").json["entries"]]


def open_form(phone, page, button):
    """A form left open in a tab. Calling the result presses its button."""
    buttons = BeautifulSoup(page.text, "html.parser").select("form button")
    (pressed,) = (each for each in buttons if button in (each.text.strip(), each.get("aria-label")))
    form = pressed.find_parent("form")
    sent = form.select("input[name]:not([type=radio], [type=checkbox]), input[checked]")
    fields = {each["name"]: each.get("value", "") for each in [*sent, pressed] if each.get("name")}
    action = form.get("action", page.request.full_path)
    return lambda **typed: phone.client.post(action, data=fields | typed, follow_redirects=True)
