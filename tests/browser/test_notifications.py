"""No browser here meets a real push service: it subscribes with a stand-in on loopback."""

import json
import os
import threading
from base64 import urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from playwright.sync_api import expect

from testbed.chromium import HOME_NETWORK_NAME
from testbed.processes import wait_until
from tests.browser.driving import CAN_HIDE, Match, button, invite, post, set_hidden

SUBSCRIBE = """{
    const fields = %s;
    const unsubscribe = async () => localStorage.removeItem("subscribed");
    const made = { ...fields, toJSON: () => fields, unsubscribe };
    if (window.PushManager) {
        PushManager.prototype.subscribe = async () => (localStorage.subscribed = true) && made;
        PushManager.prototype.getSubscription = async () => localStorage.subscribed ? made : null;
    }
}"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(({ title, body, tag }) => [title, body, tag])"""
# Only a person can tap a notification, so the worker gets an event of that name.
IN_WORKER = """async ([type, subscription]) => {
    let opened, done;
    clients.openWindow = async (url) => { opened = `open ${url}`; };
    WindowClient.prototype.focus = async function () { opened = `focus ${this.url}`; };
    const [notification] = await registration.getNotifications();
    const newSubscription = { toJSON: () => subscription };
    const waitUntil = (promise) => { done = promise; };
    dispatchEvent(Object.assign(new Event(type), { notification, newSubscription, waitUntil }));
    await done;
    return opened;
}"""
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Mobile Safari/604.1"


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Delivery)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.key, self.secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self.messages = []

    def subscription(self, path):
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": point, "auth": self.secret}
        encoded = {name: urlsafe_b64encode(key).decode() for name, key in keys.items()}
        return {"endpoint": self.origin + path, "keys": encoded}

    def next_message(self):
        wait_until(lambda: self.messages, "a notification", 30)
        return self.messages.pop(0)


class Delivery(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        text = http_ece.decrypt(body, private_key=self.server.key, auth_secret=self.server.secret)
        self.server.messages.append((self.path, json.loads(text)))
        self.send_response(201)
        self.end_headers()


@pytest.fixture
def service():
    with PushService() as running:
        threading.Thread(target=running.serve_forever, args=(0.02,), daemon=True).start()
        yield running
        running.shutdown()


def deliver(page, origin, message):
    devtools, registrations = page.context.new_cdp_session(page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda news: registrations.extend(news["registrations"]),
    )
    devtools.send("ServiceWorker.enable")
    wait_until(lambda: page.title() and registrations, "the worker")
    push = {"registrationId": registrations[-1]["registrationId"], "data": json.dumps(message)}
    devtools.send("ServiceWorker.deliverPushMessage", {"origin": origin, **push})
    return wait_until(lambda: page.evaluate(SHOWN), "the notification to show")


def test_a_locked_phone_is_notified_in_its_language_and_led_to_the_table(
    start_node, visit, service
):
    env = {"BUSSA_PUSH_ORIGINS": service.origin}
    node = start_node(env=env, args=["--root-path", "/osteria"])
    home = f"{node.url}/osteria"
    before = CAN_HIDE + SUBSCRIBE % json.dumps(service.subscription("/first"))
    page = visit(f"{home}/", before=before, permissions=["notifications"])
    page.get_by_text("House rules").click()
    page.get_by_label("Time for a turn").select_option("10 min")  # so that the deal waits for her
    link = invite(page, "Ada")
    button(page, "Notify me").click()
    expect(page.get_by_text("You will be notified")).to_be_visible()
    with page.expect_response("**/me/push"):
        button(page, "IT: in italiano").click()

    set_hidden(page, True)
    match = Match.at(page)
    post(f"{match.api}/join", {"name": "Bo"})
    path, message = service.next_message()

    assert (path, message["kind"]) == ("/first", "joined")
    assert "posto" in message["title"] + message["body"]
    expect(page.locator(".far .name")).to_have_text("Bo")  # it still listens

    def in_worker(event, subscription=None):
        return page.context.service_workers[-1].evaluate(IN_WORKER, [event, subscription])

    assert deliver(page, node.url, message) == [[message["title"], message["body"], link]]
    assert in_worker("notificationclick") == f"focus {link}"
    page.goto(f"{home}/profile")
    deliver(page, node.url, message)
    assert in_worker("notificationclick") == f"open {link}"

    button(page, "Disattiva le notifiche").click()
    expect(button(page, "Attiva le notifiche")).to_be_visible()
    expect(page.locator("#devices")).not_to_contain_text("riceve le notifiche")
    in_worker("pushsubscriptionchange", service.subscription("/second"))
    page.reload()
    expect(page.locator("#devices")).to_contain_text("riceve le notifiche")


@pytest.mark.parametrize("why", ["need HTTPS", "on the Home Screen"])
def test_where_push_cannot_work_the_page_says_why_and_offers_a_nudge(site, visit, axe, why):
    if why == "need HTTPS":
        base, options = site.url.replace("127.0.0.1", HOME_NETWORK_NAME), {}
    else:
        safari = "delete window.PushManager; navigator.share = async (what) => { shared = what; }"
        base, options = site.url, {"user_agent": IPHONE, "before": safari}
    match = Match.dealt(site.url, turn_seconds=86400)
    awaited, link = ("Ada", "Bo")[match.turn], f"{base}/t/{match.id}"
    page = visit(match.seat_link(1 - match.turn, base), **options)
    wait_until(lambda: "player_ids" in match.view(), "the seat to be adopted")

    button(page, "Notify me").click()
    expect(page.get_by_role("dialog")).to_contain_text(why)
    axe(page)
    button(page, "Close").click()
    button(page, f"Nudge {awaited}").click()

    if options:
        assert page.evaluate("shared") == {"text": "Your turn at Petrangola!", "url": link}
    else:
        message = page.get_by_label("Link", exact=True)
        expect(message).to_have_value(f"Your turn at Petrangola! {link}")
