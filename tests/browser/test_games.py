"""Each game to its end, in each of the three ways."""

import pytest
from playwright.sync_api import expect

from dicenight import load
from dicenight.record.proof import verify

pytestmark = pytest.mark.both_editions
GAMES = pytest.mark.parametrize("game", ["One-O-Five", "Octo"])


def short(screen):
    screen.store("plan", {"up_to": 1, "rounds": 1})
    return screen


def announces_the_winner(screen, view):
    winners = [
        p["label"] for p, place in zip(view["players"], view["places"], strict=True) if place == 1
    ]
    screen.sees(f"{winners[0]} wins!" if len(winners) == 1 else "are joint winners!")


@GAMES
def test_on_one_screen_from_three_taps_to_the_saved_record_and_a_rematch(screen, game):
    short(screen).go().page.get_by_role("link", name=game).first.click()
    screen.tap("Play")
    screen.sees("Highest roll starts")
    view = screen.move("Roll")
    while not view["over"]:
        view = screen.take_turn(view)
    announces_the_winner(screen, view)
    with screen.page.expect_download() as download:
        screen.page.get_by_role("button", name="Save this game").click()
    assert verify(load(download.value.path())).hash == view["proof"]["hash"]
    screen.tap("Play again")
    screen.sees("Highest roll starts")
    screen.go().sees("All games")
    screen.sees("Carry on")


@GAMES
@pytest.mark.server_only
def test_on_three_phones_with_a_tv_watching(new_screen, game):
    host, by_code, by_link, tv = (
        short(new_screen()),
        new_screen(),
        new_screen(),
        new_screen(size="tv"),
    )
    host.start(game, "Phones")
    by_code.go().page.get_by_label("Join with a code").fill(
        host.page.locator(".code").inner_text().lower()
    )
    by_code.tap("Join")
    by_code.tap("That's me: Frog")
    route = host.page.get_by_label("Link to this game").input_value().split("#/")[1]
    by_link.go(route).tap("Join as a new player")
    by_link.page.get_by_label("Name of player 3").fill("Gran")
    by_link.page.keyboard.press("Enter")
    tv.go(route).sees("Gran")
    view, phones = host.move("Start"), [host, by_code, by_link]
    while not view["over"]:
        mover = phones[view["to_move"]]
        mover.settle()
        view = mover.take_turn(view)
    for device in (*phones, tv):
        announces_the_winner(device, view)
    expect(by_code.button("Play again")).to_have_count(0)
    host.tap("Play again")
    for device in (*phones, tv):
        device.sees("Highest roll starts")
    host.move("Roll")
    by_code.settle()
    by_code.move("Roll")


def test_one_o_five_with_real_dice_takes_one_tap_a_roll(screen):
    short(screen).start("One-O-Five", "Real dice")
    screen.type_roll("66666")
    screen.type_roll("12345")
    screen.move("2 matched")
    expect(screen.page.locator(".chance, .tray > *")).to_have_count(0)
    screen.move("5 matched")
    screen.sees("Frog wins!")
    screen.move("Undo")
    screen.move("0 matched")
    screen.move("3 matched")
    screen.tap("Play on for places")
    screen.act(screen.page.get_by_role("button", name="Play on", exact=True).click)
    assert screen.move("5 matched")["places"] == [1, 2]
    screen.sees("2nd")


def test_octo_with_real_dice_by_faces_or_by_the_turn(screen):
    screen.start("Octo", "Real dice")
    screen.type_roll("6")
    screen.type_roll("1")
    screen.sees("Fox starts! Frog keeps the score.")
    screen.tap("Die showing 4")
    screen.tap("Take back the last die")
    screen.type_roll("12234555")
    for die in screen.dice(5).all()[:2]:
        die.click()
    screen.move("Roll")
    screen.type_roll("555555")
    screen.sees("Bust!")
    screen.move("Undo")
    screen.move("Stop")
    screen.move("Bust")
    for score in ("20", "30"):
        screen.tap("Score")
        screen.move(score)
    screen.sees("Fox and Frog are joint winners!")
    assert screen.table.record["moves"][2:] == [
        "roll 12234555",
        "keep 55",
        "stop",
        "bust",
        "score 20",
        "score 30",
    ]


@GAMES
def test_a_whole_game_by_keyboard_reaches_the_live_region(screen, game):
    keys = short(screen).go().page.keyboard

    def tab_to(control):
        for _ in range(40):
            if control.evaluate("control => control === document.activeElement"):
                return keys.press("Enter")
            keys.press("Tab")
        raise AssertionError(f"Tab never reached {control}")

    tab_to(screen.page.get_by_role("link", name=game).first)
    tab_to(screen.button("Play"))
    screen.sees("Highest roll starts")
    view = screen.settle()
    while not view["over"]:
        if "face" in view["legal"][0]:
            keys.press("Space")
            view = screen.act(lambda: tab_to(screen.button("Stop")))
        else:
            view = screen.act(lambda: keys.press("Enter"))
        assert (
            view["players"][view["events"][0]["seat"]]["label"]
            in screen.page.locator("#announcer p").last.inner_text()
        )
    keys.press("a")
    assert "win" in screen.spoken[-1]
