from playwright.sync_api import expect

from tests.browser.scenes import at_table


def on_the_table(screen):
    return screen.page.locator(".box .die").evaluate_all(
        "dice => dice.map(die => die.dataset.face)"
    )


def test_a_reload_going_offline_and_a_restart_all_return_to_the_same_turn(new_screen, own_server):
    screen = new_screen(own_server())
    screen.expected = ["WebSocket connection", "ERR_"]
    screen.sit(screen.server.table())
    view, dice = screen.move("Roll"), on_the_table(screen)
    screen.page.reload()
    assert (screen.settle(), on_the_table(screen)) == (view, dice)
    for cut, mend in (
        (lambda: screen.context.set_offline(True), lambda: screen.context.set_offline(False)),
        (screen.server.kill, screen.server.start),
    ):
        cut()
        screen.sees("Reconnecting")
        mend()
        screen.sees("Connected")
        assert on_the_table(screen) == dice
    assert screen.take_turn(screen.settle())["revision"] > 1


def test_the_host_plays_for_a_phone_that_has_dropped_out(screen):
    host = screen.server.table("one-o-five", at_table.FAMILY)
    host.watcher.claim(0)
    screen.sit(host).tap("Mia is not connected")
    screen.move("Roll")


def test_a_deleted_table_says_so_on_every_device(new_screen):
    host, other = new_screen(), new_screen()
    other.sit(at_table.race(host).watcher)
    at_table.from_menu(host, "Delete this game")
    host.tap("Delete this game")
    for screen in (host, other):
        screen.sees("This game is not here")
    host.sees("You have deleted it.")
    other.sees("It may have been deleted")
    host.tap("Home")
    host.sees("Pick a game")
    expect(host.page.get_by_text("Carry on")).to_have_count(0)


def test_a_server_closed_to_phones_says_how_to_open_it_and_then_invites(new_screen, own_server):
    screen = new_screen(own_server())
    screen.expected = ["WebSocket connection", "ERR_"]
    screen.start("Octo", "Phones")
    screen.sees("make phones")
    screen.server.flags = ("--public-url", "http://dice.example")
    screen.server.restart()
    screen.sees("Scan with")
