import json

from playwright.sync_api import expect

from tests.browser import scenes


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


def test_a_silent_connection_stops_looking_live(screen):
    host = screen.server.table()
    said = json.dumps({"type": "view", "view": host.view})
    greetings = [said]
    screen.page.clock.install()
    screen.page.route_web_socket(
        "**/live", lambda socket: greetings and socket.send(greetings.pop())
    )
    screen.sit(host).sees("Connected")
    screen.page.clock.fast_forward(14_000)
    screen.sees("Reconnecting")
    for _ in range(2):
        screen.page.clock.fast_forward(11_000)
    screen.sees("Is its computer awake")


def test_the_host_plays_for_a_phone_that_has_dropped_out(screen):
    host = screen.server.table("one-o-five", scenes.FAMILY)
    host.watcher.claim(0)
    screen.sit(host).tap("Mia is not connected")
    screen.move("Roll")


def test_a_wrong_code_and_a_bad_record_get_a_sentence_and_another_try(screen, saved):
    screen.expected = ["404", "422"]
    screen.go().page.get_by_label("Join with a code").fill("AAA AAA")
    screen.tap("Join")
    screen.sees("No game has that code.")
    screen.page.set_input_files("[type=file]", saved("stop"))
    screen.sees("Move 1: a turn starts with a roll")
    screen.page.set_input_files("[type=file]", saved("roll 12234555"))
    screen.sees("Tap dice of one kind")


def test_a_host_code_typed_on_the_home_page_gives_the_table_back(screen, run):
    code = screen.server.table().view["code"]
    issued = run("tables", "--data", screen.server.data, "--recover", code).out.splitlines()[0]
    screen.go().page.get_by_label("Join with a code").fill(issued.removeprefix("Host code:"))
    screen.tap("Join")
    screen.sees("Round 1")
    screen.move("Roll")


def test_a_taken_seat_and_a_refused_move_are_explained(screen):
    screen.expected = ["409"]
    host = screen.server.table("one-o-five", scenes.FAMILY)

    def after(interloper):
        return lambda route: (interloper(), route.continue_())

    screen.sit(host.watcher).tap("Join this game")
    screen.page.route("**/claim", after(lambda: host.watcher.claim(2)), times=1)
    screen.tap("That's me: Gran")
    screen.sees("Someone else has taken that seat.")
    screen.tap("That's me: Mia")
    screen.page.route("**/moves", after(lambda: host.play("set up_to 5")), times=1)
    screen.tap("Roll")
    screen.sees("The game had already moved on.")
    screen.settle()
    screen.move("Roll")


def test_a_deleted_table_says_so_on_every_device(new_screen):
    host, other = new_screen(), new_screen()
    other.sit(scenes.race(host).watcher)
    scenes.from_menu(host, "Delete this game")
    host.tap("Delete this game")
    for screen in (host, other):
        screen.sees("This game is not here")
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


def test_a_browser_that_stores_nothing_still_plays(screen):
    screen.context.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    screen.start("Octo")
    screen.move("Roll")


def test_a_browser_that_is_too_old_is_told_so(screen):
    screen.context.add_init_script("CSS.supports = () => false")
    screen.go().sees("This browser is too old")


def test_a_first_load_that_is_cut_short_tries_again(screen):
    screen.expected = ["ERR_"]
    screen.page.route("**/art.svg", lambda route: route.abort(), times=1)
    screen.go().sees("Pick a game")


def test_no_name_is_given_to_a_voice_that_may_send_it_away(screen):
    scenes.race(screen)
    before = screen.spoken
    for voices in ("[]", "[{ localService: false, lang: 'en-GB' }]"):
        screen.page.evaluate(f"() => {{ speechSynthesis.getVoices = () => {voices}; }}")
        screen.tap("Say it again")
    assert screen.spoken == before
