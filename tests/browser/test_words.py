"""What the table says is true of this table, and of these two players."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import Match, aside, button, headline

FAMILY = "👨\u200d👩\u200d👧\u200d👦"


@pytest.mark.parametrize(
    "names",
    [
        ("Guest", "Guest"),
        ("Ada", "ada\u200b"),
        ("Massimiliano Buonaventura", "Massimiliano Buonarroti"),
    ],
)
def test_names_that_look_alike_are_told_apart(site, visit, names):
    match = Match.dealt(site.url, names)
    match.move(1, "resign")

    page = visit(match.link)

    expect(headline(page)).to_contain_text("(1) wins the match.")
    expect(aside(page)).to_contain_text("(2) resigned.")
    expect(page.locator(".far .name")).to_contain_text("(2)")


@pytest.mark.parametrize("emoji", [FAMILY, "🇮🇹", "👍🏽"])
def test_shortening_never_splits_an_emoji(site, visit, emoji):
    page = visit(site.url + "/rules")
    shorten = "async (name) => (await import('/static/game/names.js')).shortName(name)"

    short = page.evaluate(shorten, "a" * 14 + emoji * 3)

    assert short.strip("\u2068\u2069") == "a" * 14 + emoji + "…"


def test_the_help_and_the_knock_follow_the_house_rules(site, visit):
    match = Match.dealt(site.url, lives=5, knock="at_once", dealer_looks=True, turn_seconds=600)
    page = visit(match.seat_link(match.turn))
    expect(headline(page)).to_contain_text("knock to show at once")
    expect(button(page, "Knock and show")).to_be_enabled()

    button(page, "How to play").click()

    for words in ("start with 5 lives", "both show at once", "The dealer looks,", "600 seconds"):
        expect(page.get_by_role("dialog")).to_contain_text(words)
    expect(page.get_by_role("dialog")).not_to_contain_text("without looking")


def test_keeping_the_cards_on_a_last_turn_is_not_told_as_a_knock(site, visit):
    match = Match.dealt(site.url, lives=1)
    match.play_until("ready", "finished")
    page = visit(match.link)

    expect(page.locator(".notepad .knock").first).to_contain_text("knocked.")
    expect(page.locator(".notepad .knock").last).to_contain_text("kept the same cards.")


def test_the_hundredth_turn_is_announced(site, visit):
    match = Match.dealt(site.url)
    seat = match.turn
    for turn in range(98):
        match.swap((seat + turn) % 2)
    page = visit(match.seat_link(1 - seat))
    expect(aside(page)).to_contain_text("This is turn 99.")

    match.swap(seat)
    expect(headline(page)).to_have_text("Your last turn: the hundredth ends the hand")
    button(page, "Keep my cards").click()

    expect(page.locator(".notepad")).to_contain_text("That was the hundredth turn")


def test_a_replay_points_to_its_review_and_a_failed_one_can_be_tried_again(site, visit):
    match = Match.finished(site.url)
    page = visit(site.url, tolerate="ERR_FAILED")
    page.route("**/rooms/*/replay", lambda route: route.abort(), times=1)
    page.goto(f"{site.url}/replay/{match.id}")

    button(page, "Try again").click()
    below = page.get_by_role("button", name="Review and download")
    expect(below).to_be_in_viewport(ratio=0.9)
    below.click()

    expect(button(page, "Download the match")).to_be_in_viewport()


def test_large_text_cuts_nothing_off_the_home_page(site, visit):
    page = visit(site.url)
    expect(page.locator(".fan .card")).to_have_count(3)

    page.evaluate("document.documentElement.style.fontSize = '200%'")

    for box in page.locator("html, .welcome").all():
        assert box.evaluate("(box) => box.scrollWidth <= box.clientWidth")
