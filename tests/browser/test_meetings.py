"""Where features meet: helps with real dice, a win, old settings, and a narrow screen."""

from playwright.sync_api import expect

from tests.browser.clock import run_show, stop_clock
from tests.browser.scenes import learning
from tests.browser.scenes.at_table import FAMILY, from_menu, imported
from tests.serving import eventually

COUNTS = {"count": True}
PHONE = {"width": 390, "height": 844}


def short_race(screen, helps):
    """With real dice, one each, so that a single match finishes."""
    players = [player | {"dice": 1} for player in FAMILY]
    rules = {"up_to": 1, "play_on": True}
    return screen.server.table("one-o-five", players, dice="real", rules=rules, helps=helps)


def finding(screen, name):
    return screen.page.get_by_role("switch", name=f"{name} finds")


def test_a_childs_answer_keeps_their_colour_with_real_dice(new_screen):
    screen = new_screen(hurry=False)
    screen.sit(short_race(screen, [COUNTS, {}, {}]))
    screen.move("1 matched")
    stop_clock(screen)
    screen.tap("2")
    screen.page.locator('.table[data-step="answer"]').wait_for()
    expect(screen.page.locator(".actions")).to_have_attribute("data-colour", "red")


def test_a_win_does_not_cover_the_next_childs_question(new_screen):
    screen = new_screen(hurry=False)
    screen.sit(short_race(screen, [{}, COUNTS, {}]))
    stop_clock(screen)
    screen.tap("1 matched")
    run_show(screen, 800)
    screen.tap("1 matched")
    expect(screen.button("1 matched")).to_have_count(0)
    expect(screen.page.locator(".stamp")).to_have_text("Mia wins!")
    run_show(screen, 2000)
    expect(screen.page.locator(".stamp")).to_have_text("How many spots?")


def test_the_next_player_has_no_die_to_take_back_while_a_bust_is_on_show(new_screen):
    screen = new_screen(hurry=False)
    imported(screen, "octo", ["roll 66666612", "keep 666666"], dice="real")
    stop_clock(screen)
    for _ in range(2):
        screen.tap("Die showing 6")
    screen.sees("Only closed faces")
    expect(screen.button("Die showing 1")).to_be_enabled()
    expect(screen.button("Take back the last die")).to_be_disabled()


def test_an_old_help_switched_off_in_set_up_is_not_given_to_new_players(new_screen):
    screen = new_screen(preferences={"find": True}).go("new/one-o-five")
    screen.page.get_by_label("Little one: Frog").uncheck()
    screen.page.reload()
    screen.tap("Add a player")
    expect(screen.page.get_by_label("Little one: Fox")).to_be_checked()
    expect(screen.page.get_by_label("Little one: Bear")).not_to_be_checked()


def test_an_old_help_switched_off_by_a_guest_does_not_come_back(new_screen):
    screen = new_screen(preferences={"find": True, "quiz": True})
    first, second = (screen.server.table("one-o-five", gather=True) for _ in range(2))
    screen.sit(first.watcher).tap("That's me: P1")
    eventually(lambda: first.view["players"][1]["helps"])
    from_menu(screen, "Finding and counting")
    finding(screen, "P1").uncheck()
    screen.tap("Close")
    screen.sit(second.watcher).page.reload()
    screen.tap("That's me: P1")
    helps = eventually(lambda: second.view["players"][1]["helps"])
    assert (helps.get("find", False), helps["count"]) == (False, True)


def test_a_guests_buttons_in_the_gathering_stay_on_one_line(screen):
    screen.page.set_viewport_size(PHONE)
    host = screen.server.table("octo", FAMILY, gather=True)
    host.watcher.claim(1)
    screen.sit(host)
    take_back, remove = (screen.button(n).bounding_box() for n in ("Take back", "Remove Dad"))
    assert remove["y"] < take_back["y"] + take_back["height"]


def test_a_lost_puzzles_try_again_is_on_the_screen(screen):
    learning.trainer_answered(screen)
    screen.button("Another one").evaluate("one => one.scrollIntoView({ block: 'end' })")
    screen.drop("**/*puzzle*")
    screen.tap("Another one")
    expect(screen.button("Try again")).to_be_in_viewport(ratio=0.5)
