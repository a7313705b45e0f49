import csv

import pytest
from playwright.sync_api import expect

from tests.browser import scenes


def test_the_review_steps_through_the_game_and_accounts_for_it(screen):
    scenes.review_octo(screen)
    screen.tap("Earlier move")
    screen.sees("Move 11 of 12. Dad keeps three fives.")
    screen.page.locator(".plot").click(position={"x": 2, "y": 20})
    screen.sees("Move 0 of 12.")
    expect(screen.page.locator(".chance")).to_have_text(["43%", "57%"])
    screen.sees("a few choices worth another look")
    screen.sees("Were the dice fair?")


def test_a_race_was_all_luck_and_its_seed_is_checked(screen):
    host = screen.server.table("one-o-five", rules={"up_to": 1})
    promised = host.finish()["proof"]["hash"]
    screen.sit(host).page.get_by_role("link", name="Review").click()
    for text in ("it was all luck", "all follow from its seed", promised):
        screen.sees(text)
    turned = screen.page.get_by_text("The game turned on move").inner_text().split()[5].rstrip(",")
    screen.tap("Show me")
    screen.sees(f"Move {turned} of")


def test_a_costly_choice_is_retried_before_its_answer_is_shown(screen):
    scenes.retry(screen)
    expect(screen.page.locator(".choices-table")).to_have_count(0)
    screen.tap("keep 6666")
    screen.sees("Yes, that is the best choice!")
    screen.sees("In the game it was “keep 6”.")


def test_the_trainer_explains_its_trap_and_a_position_has_a_link(screen):
    trap = screen.server.http.get("/api/page/puzzle?seed=1").json()["obvious"]
    scenes.trainer(screen)
    screen.page.get_by_role(
        "button", name=trap if "keep" in trap else trap.title(), exact=True
    ).click()
    screen.sees("Not quite: that costs")
    reason = screen.page.locator(".reason").inner_text()
    screen.page.get_by_role("link", name="Open in the position editor").click()
    screen.sees("Link to this position")
    screen.page.reload()
    screen.sees(reason)
    screen.page.go_back()
    screen.page.get_by_label("The trap costs").select_option("slip")
    assert "grade=slip" in screen.page.url
    screen.sees("What would you do?")


def test_the_editor_ranks_any_position_and_names_an_impossible_one(screen):
    screen.expected = ["422"]
    screen.go("position").sees("Keeping three 5s")
    screen.page.get_by_label("Dice set aside").fill("66")
    screen.sees("Octo has 8 dice")
    screen.page.get_by_label("Dice just rolled").fill("111122")
    expect(screen.page.locator(".choices-table tbody tr")).to_have_count(6)
    assert "aside=66" in screen.page.get_by_label("Link to this position").input_value()


@pytest.mark.parametrize(
    ("title", "answer", "slider", "then"),
    [
        ("How often do five dice miss?", "40.2%", "Dice", "57.9%"),
        ("Why does the last die drag?", "13.02 rolls", "Dice", "10.56 rolls"),
        ("Are sixes slower than ones?", "0.00 rolls", "Dice", "0.00 rolls"),
        ("How long is a game?", "73.14 rounds", "Players", "59.92 rounds"),
        ("Does going first matter?", "50.9%", "Player 1's dice", "75.7%"),
        ("Octo: roll or stop?", "25.0%", "Dice left", "12.5%"),
    ],
)
def test_an_exhibit_goes_from_a_guess_to_the_exact_answer(screen, title, answer, slider, then):
    page = screen.go().page
    page.get_by_role("link", name="Odds lab").click()
    page.get_by_role("link", name=title).click()
    page.get_by_label("My guess").fill("7")
    for times, so_far in (("1", "1 try"), ("100", "101 tries"), ("10,000", "10,101 tries")):
        page.get_by_role("button", name=f"Throw {times}", exact=True).click()
        screen.sees(f"After {so_far}")
    expect(page.get_by_text("The exact answer is")).to_have_count(0)
    screen.tap("Show the exact answer")
    screen.sees(f"The exact answer is {answer}. You guessed 7")
    page.get_by_text("The numbers").click()
    expect(page.locator(".numbers table").first.locator("tbody tr")).to_have_count(
        page.locator(".column").count()
    )
    with page.expect_download() as download:
        page.get_by_role("link", name="Download CSV").click()
    heads, *rows = csv.reader(download.value.path().read_text("utf-8-sig").splitlines())
    assert ("10101 trials" in heads[1], len(rows)) == (True, page.locator(".column").count())
    page.get_by_role("slider", name=slider, exact=True).fill("3")
    page.reload()
    screen.tap("Show the exact answer")
    screen.sees(f"The exact answer is {then}.")


def test_the_sliders_cannot_describe_more_than_eight_dice(screen):
    screen.go("lab/bust?closed=4&from=a-newsletter").sees("My guess")
    expect(screen.page.get_by_role("slider", name="Dice left")).to_have_attribute("max", "4")
    screen.page.get_by_role("slider", name="Faces closed").fill("1")
    expect(screen.page.get_by_role("slider", name="Dice left")).to_have_attribute("max", "7")


@pytest.mark.parametrize("name", ["miss", "length", "bust"])
def test_an_exhibit_prints_as_a_one_page_worksheet_without_its_answer(screen, name):
    screen.go(f"lab/{name}").tap("Show the exact answer")
    screen.page.emulate_media(media="print")
    screen.sees("20 times")
    expect(screen.page.locator("button:visible")).to_have_count(0)
    expect(screen.page.get_by_text("The exact answer is")).to_be_hidden()
    assert b"/Count 1\n" in screen.page.pdf(format="A4")


def test_a_throw_that_fails_keeps_the_results_and_can_be_made_again(screen):
    screen.expected = ["ERR_"]
    screen.go("lab/miss").page.get_by_label("My guess").fill("1/6")
    screen.tap("Throw 100")
    screen.sees("After 100 tries")
    screen.page.route("**/lab/**", lambda route: route.abort(), times=1)
    screen.tap("Throw 100")
    screen.sees("cannot be reached")
    screen.tap("Throw 100")
    screen.sees("After 200 tries")
    screen.tap("Show the exact answer")
    screen.sees("You guessed 1/6.")


def test_a_setting_out_of_range_in_a_link_has_a_way_forward(screen):
    screen.expected = ["422"]
    screen.go("lab/miss?dice=99").sees("Dice must be a whole number from 1 to 8, not 99.")
    screen.page.get_by_role("link", name="Use the usual settings").click()
    screen.sees("My guess")


def test_these_pages_load_only_when_opened(screen):
    urls = []
    screen.page.on("request", lambda request: urls.append(request.url))
    screen.start("Octo")
    assert not any("learn" in url for url in urls)
    scenes.lab(screen)
    assert any("learn" in url for url in urls)
