"""The pages in Firefox and WebKit, and in Chromium made to look older than it is."""

import json

import pytest
from playwright.sync_api import expect

from testbed.firefox import firefox
from testbed.processes import wait_until
from testbed.webkit import webkit
from tests.browser.driving import Match, button, headline, places

# The middle of the first such button that is open to a tap, with nothing over it.
FIND = """[...document.querySelectorAll(%s)].filter((button) => button.textContent.startsWith(%s))
    .filter((button) => button.getAttribute("aria-disabled") !== "true")
    .map((button) => [button, button.getBoundingClientRect()])
    .map(([button, box]) => [button, box.x + box.width / 2 | 0, box.y + box.height / 2 | 0])
    .find(([button, x, y]) => button.contains(document.elementFromPoint(x, y)))?.slice(1)"""
NO_ARIA_PROPERTIES = """for (const name of Object.keys(Element.prototype)) {
    if (name.startsWith("aria")) delete Element.prototype[name];
}"""


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_whole_match_is_played(site, tmp_path, engine):
    match = Match.hosted(site.url, lives=1)
    with engine(tmp_path) as page:

        def press(selector, text=""):
            find = FIND % (json.dumps(selector), json.dumps(text))
            page.click(*wait_until(lambda: page.evaluate(find), f"{selector} {text}", 90))

        def play_a_move(view):
            if view["phase"] == "turn":
                for where in ("near", "plate"):
                    press(f".{where} .place")
                press(".actions .button", "Swap: ")
            elif view["phase"] == "dealer_choice":
                press(".actions .button", "Keep mine")
            elif view["hand_number"] > 0:
                press(".actions .button", "Next hand")

        def reaches(version):
            wait_until(lambda: match.view()["version"] >= version, f"version {version}", 90)

        page.open(match.link)
        press("button", "Sit down and play")
        reaches(3)
        while (view := match.view(0))["phase"] != "finished":
            if plainest := {"ready", "keep", "knock"} & set(view["actions"]):
                match.move(0, *plainest)
            else:
                play_a_move(view)
                reaches(view["version"] + 1)

        seal = "document.querySelector('.status .seal')?.textContent"
        wait_until(lambda: page.evaluate(seal) == "Shuffle verified", "the shuffle check", 90)
        assert "the match" in page.evaluate("document.querySelector('.headline').textContent")
        ink = page.evaluate("getComputedStyle(document.querySelector('.board')).color")
        assert ink == "rgb(244, 233, 212)"


def test_a_browser_without_aria_properties_plays_and_speaks(site, visit):
    match = Match.dealt(site.url)
    page = visit(match.seat_link(match.turn), before=NO_ARIA_PROPERTIES)

    places(page, "near").first.click()
    expect(places(page, "near").first).to_have_attribute("aria-pressed", "true")
    expect(button(page, "Swap")).to_be_disabled()
    button(page, "Knock").click()

    expect(headline(page)).to_contain_text("you knocked")


@pytest.mark.parametrize(("locale", "words"), [("en", "too old"), ("it", "troppo vecchio")])
def test_an_older_browser_is_told_so_on_every_page(site, visit, locale, words):
    match = Match.seated(site.url)
    ios_15 = "delete AbortSignal.timeout; delete Array.prototype.toReversed"
    page = visit(site.url, before=ios_15, locale=locale)

    paths = ("/", "/rules", f"/replay/{match.id}", "/club", "/p/any", "/c/any", "/tv/any")
    for url in (*(site.url + path for path in paths), match.seat_link(0)):
        page.goto(url)
        expect(page.locator("body > :visible")).to_have_count(1)
        expect(page.get_by_role("alert")).to_contain_text(words)
    assert match.events("ready") == []
