from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

SAMPLE = Path(__file__).parents[2] / "examples/mazzo.txt"
TWO_TIES = "Verde Verde Rossa Rossa Gialla Verde Gialla Gialla"
DROP = """(texts) => {
    const dataTransfer = new DataTransfer();
    for (const text of texts) dataTransfer.items.add(new File([text], "mazzo.txt"));
    const drag = (type) => new DragEvent(type, {dataTransfer, bubbles: true, cancelable: true});
    document.body.dispatchEvent(drag("dragenter"));
    document.elementFromPoint(100, 100).dispatchEvent(drag("drop"));
}"""
PASTE = """(text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
}"""


@pytest.fixture
def open_page(visit, site):
    return lambda **options: visit(f"{site.url}/dinosauri", **options)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def play_list(page, text):
    page.locator("#list").fill(text)
    page.locator("#typed button").click()


def says(page, text):
    expect(page.get_by_role("status")).to_contain_text(text)


def test_a_chosen_file_plays_to_its_result_and_its_transcript_downloads(open_page, site):
    page = open_page()
    with page.expect_file_chooser() as chooser:
        press(page, "Open a file")
    chooser.value.set_files(SAMPLE)
    press(page, "Skip to the result")
    says(page, "Player 1 wins, 54 to 36!")
    expect(page.get_by_role("img", name="player 1 has 54 and player 2 has 36")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the transcript").click()
    served = httpx.post(f"{site.url}/dinosauri/simulate?format=text", content=SAMPLE.read_bytes())
    assert download.value.path().read_bytes() == served.content


def test_the_pile_grows_on_ties_and_goes_to_the_next_winner_by_keyboard_alone(open_page):
    page = open_page()
    page.locator("#list").focus()
    page.keyboard.type(TWO_TIES)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_focused()
    page.keyboard.press("Tab")
    for sentence, waiting in [
        ("Verde meets Verde: 6 points stay on the table.", 2),
        ("Rossa meets Rossa: 16 points stay on the table.", 4),
        ("Verde beats Gialla: player 2 takes 20 points. The score is 0 to 20.", 0),
        ("Gialla meets Gialla: 2 points stay on the table.", 2),
        ("Player 2 wins, 20 to 0! 2 points go to nobody.", 0),
    ]:
        page.keyboard.press("Enter")
        says(page, sentence)
        expect(page.locator(".growing .pile-card")).to_have_count(waiting)
    expect(page.get_by_role("button", name="Next hand")).to_be_focused()
    page.get_by_role("slider").press("Home")
    says(page, "The 8 cards are dealt.")


def test_a_shuffled_deck_plays_by_itself_until_it_is_paused(open_page):
    page = open_page(reduced_motion="no-preference")
    page.clock.install(time=0)
    page.clock.pause_at(60)
    press(page, "Shuffle a deck")
    says(page, "The 30 cards are dealt.")
    page.clock.run_for(3000)
    press(page, "Pause")
    page.clock.run_for(60_000)
    expect(page.get_by_role("slider")).to_have_attribute("aria-valuetext", "Hand 2 of 15")
    press(page, "Play")
    page.clock.run_for(60_000)
    press(page, "Again")
    says(page, "The 30 cards are dealt.")


def test_with_reduced_motion_nothing_moves_unasked(open_page):
    page = open_page()
    press(page, "Shuffle a deck")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    press(page, "Next hand")
    assert page.evaluate("document.getAnimations().length") == 0


def test_a_deck_can_be_dropped_or_pasted_anywhere(open_page):
    page = open_page()
    page.evaluate(DROP, [TWO_TIES])
    says(page, "The 8 cards are dealt.")
    page.evaluate(PASTE, "Rossa\tVerde")
    says(page, "The 2 cards are dealt.")
    page.evaluate(DROP, [TWO_TIES, TWO_TIES])
    expect(page.get_by_role("alert")).to_have_text("Drop one file at a time.")


def test_a_refusal_shows_the_line_at_fault_in_either_language_until_it_is_mended(open_page):
    page = open_page(tolerate="422", locale="it-IT")
    play_list(page, "Rossa\nVerde, Giala, <b>Rossa")
    alert = page.get_by_role("alert")
    expect(alert).to_contain_text("Alla riga 2, «Giala» non è una carta. La più simile è Gialla.")
    expect(alert.locator("code")).to_have_text("Verde, Giala, <b>Rossa")
    expect(alert.locator("mark")).to_have_text("Giala")
    press(page, "EN: in English")
    expect(alert).to_contain_text("On line 2, “Giala” is not a card.")
    play_list(page, "<i>Mazzo</i>\nRossa\nVerde")
    expect(page.get_by_role("listitem").first).to_contain_text("Skipped “<i>Mazzo</i>” on line 1")
    expect(alert).to_be_empty()


def test_each_kind_of_refusal_has_its_own_words_in_italian(open_page):
    page = open_page(tolerate="422|413", locale="it-IT")
    for content, words in [
        (b"", "non ci sono carte"),
        (b"Mazzo\nRossa", "1, è dispari: non si dividono in due"),
        (b"10 Rossa", "il numero 10 potrebbe"),
        (b"1 Rossa\nVerde", "La riga 2 non ha un numero"),
        (b"x\n" * 200, "prime 100 righe"),
        (b"Rossa" * 10_002, "al massimo 10000 carte"),
        (b"\x01\x02", "non è testo semplice"),
        (b"%PDF-1.7", "in formato PDF"),
        (b" " * 1_100_000, "al massimo 1 MiB"),
    ]:
        page.set_input_files("#file", {"name": "m.txt", "mimeType": "", "buffer": content})
        expect(page.get_by_role("alert")).to_contain_text(words)


def test_the_largest_deck_can_be_watched(open_page):
    page = open_page()
    page.evaluate(DROP, ["Rossa\n" * 10_000])
    press(page, "Skip to the result")
    says(page, "A draw, with 0 points each. 50000 points go to nobody.")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_state_passes_axe_and_fits_a_phones_width(open_page, axe, scheme):
    page = open_page(tolerate="422", color_scheme=scheme)

    def check():
        axe(page)
        assert page.evaluate("document.documentElement.scrollWidth") == 360

    check()
    play_list(page, "Rossa\n" + "Verde" * 30 + "Giala" * 30)
    expect(page.locator("mark")).to_be_visible()
    check()
    play_list(page, f"{'Mazzo' * 30}\n{TWO_TIES}")
    says(page, "dealt")
    page.get_by_text("Read it here").click()
    for step in (0, 2, 3, 5):
        page.get_by_role("slider").fill(str(step))
        check()


def test_a_deck_can_be_uploaded_from_the_api_docs(visit, site):
    page = visit(f"{site.url}/docs", viewport={"width": 1280, "height": 800})
    route = page.locator(".opblock", has_text="/dinosauri/simulate").first
    route.locator(".opblock-summary-control").click()
    route.get_by_label("Request content type").select_option("multipart/form-data")
    route.locator("input[type=file]").set_input_files(SAMPLE)
    route.get_by_role("button", name="Execute").click()
    expect(route.locator(".live-responses-table")).to_contain_text("con 54 punti")
