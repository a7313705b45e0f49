"""Every screen and dialog, in a fixed state. The screenshots and the checks of each use these."""

import inspect

from dicenight import Table

FAMILY = [
    {"name": "Mia", "animal": "rabbit", "colour": "red"},
    {"name": "Dad", "animal": "bear", "colour": "blue"},
    {"name": "Gran", "animal": "owl", "colour": "green"},
]
RACE = [
    "roll 11111",
    "roll 22222",
    "roll 33145",
    "roll 11111",
    "roll 22226",
    "roll 11246",
    "roll 125",
]
OCTO = [
    "roll 12234555",
    "keep 555",
    "roll 13466",
    "keep 66",
    "stop",
    "roll 66664123",
    "keep 6666",
    "roll 6666",
]
OCTO += [
    "roll 44441235",
    "keep 4444",
    "roll 1256",
    "keep 6",
    "stop",
    "roll 12346556",
    "keep 66",
    "roll 123556",
]


def imported(screen, game, moves, players=FAMILY, **fields):
    record = {"format": 1, "game": game, "players": players, "first": 0, "moves": moves} | fields
    host = screen.server.admitted(screen.server.http.post("/api/imports", json=record))
    screen.sit(host)
    return host


def from_menu(screen, item):
    screen.tap("Menu")
    screen.tap(item)


def home(screen):
    race(screen)
    screen.go().sees("The leader is on threes")


def classroom(screen):
    hosts = [screen.server.table("one-o-five", FAMILY[:2], gather=n < 2) for n in range(8)]
    known = {h.id: {"game": "one-o-five", "over": False, "at": n} for n, h in enumerate(hosts)}
    screen.store("tables", known)
    screen.go().sees("The leader is on ones")
    return hosts


def setup_race(screen):
    screen.go("new/one-o-five").sees("About 27 minutes")


def head_starts(screen):
    setup_race(screen)
    screen.page.get_by_text("Head starts").click()
    screen.tap("Set it up for me")
    screen.sees("wins 34%")
    screen.page.get_by_text("Fewer dice").evaluate("note => note.scrollIntoView()")


def setup_octo(screen):
    screen.go("new/octo").tap("Add a computer")
    screen.page.get_by_text("More options").click()


def looks(screen):
    screen.go("new/octo").tap("Change Fox's")


def how_to_race(screen):
    screen.go("new/one-o-five").tap("How to play")


def how_to_octo(screen):
    screen.go("new/octo").tap("How to play")


def gathering(screen):
    host = screen.server.table("octo", FAMILY, gather=True)
    host.watcher.claim(1)
    screen.sit(host).sees("Scan with")


def joining(screen):
    screen.sit(screen.server.table("octo", FAMILY, gather=True).watcher).sees("Scan with")


def opening(screen):
    imported(screen, "one-o-five", ["roll 12456"], first=None)


def race(screen):
    return imported(screen, "one-o-five", RACE)


def extra_roll(screen):
    imported(screen, "one-o-five", RACE[:2], FAMILY[:2])


def finding(screen):
    host = imported(screen, "one-o-five", RACE[:2], FAMILY[:2], dice="real")
    host.move("roll 35313", hold=True)
    screen.sees("Find the threes")


def counting(screen):
    host = imported(screen, "one-o-five", RACE[:2], FAMILY[:2], dice="real")
    screen.tap("Menu")
    screen.page.get_by_role("switch", name="how many spots").check()
    screen.tap("Close")
    host.move("roll 33333")
    screen.page.locator(".guess").first.wait_for()


def race_real(screen):
    imported(screen, "one-o-five", RACE[:2], dice="real")


def race_of_8(screen):
    imported(screen, "one-o-five", RACE[:6], [{}] * 8)


def race_of_32(screen):
    imported(
        screen,
        "one-o-five",
        RACE[:6],
        [{"name": "Wolfeschlegelsteinhausen " * 4}] * 31 + [{"dice": 8}],
    )


def changes(screen):
    race(screen)
    from_menu(screen, "Change the race")


def race_won(screen):
    imported(screen, "one-o-five", RACE[:2], rules={"up_to": 2})


def octo(screen):
    imported(screen, "octo", OCTO)
    for die in screen.dice(5).all():
        die.click()


def bust(screen):
    imported(screen, "octo", OCTO[:8])


def hint(screen):
    imported(screen, "octo", OCTO[:1], FAMILY[:2])
    screen.tap("Hint")
    screen.sees("Keeping three")


def octo_real(screen):
    imported(screen, "octo", OCTO[:5], rules={"rounds": 1}, dice="real")
    for face in "256":
        screen.tap(f"Die showing {face}")


def score_entry(screen):
    octo_real(screen)
    screen.tap("Score")


def octo_of_32(screen):
    imported(screen, "octo", ["score 25"] * 500 + OCTO[:1], [{}] * 32)


def joint_winners(screen):
    imported(screen, "octo", ["score 27", "score 27", "bust"], rules={"rounds": 1}, dice="real")


def menu(screen):
    race(screen)
    screen.tap("Menu")


def players(screen):
    race(screen).watcher.claim(2)
    from_menu(screen, "Players and phones")
    screen.sees("Scan with")


def gone(screen):
    screen.go("t/nothing").sees("This game is not here")


def review_octo(screen):
    moves = [*OCTO[:5], "roll 66664123", "keep 6", "stop", "score 20", *OCTO[:2], "stop"]
    imported(screen, "octo", moves, FAMILY[:2], dice="real")
    screen.page.get_by_role("link", name="Review").click()
    screen.sees("Move 12 of 12")


def review_race(screen):
    table = Table.new("one-o-five", ["A", "B", "C"], first=0, seed=3, up_to=2)
    while not table.state.over:
        table.play("roll")
    imported(screen, "one-o-five", list(map(str, table.record.moves)), rules={"up_to": 2})
    screen.page.get_by_role("link", name="Review").click()
    screen.sees(f"of {len(table.record.moves)}.")
    screen.page.get_by_text("The numbers").click()
    screen.sees("Download CSV")


def retry(screen):
    review_octo(screen)
    screen.tap("Dad, move 7")
    screen.sees("What would you do?")


def trainer(screen):
    screen.go("train?seed=1").sees("What would you do?")


def editor(screen):
    screen.go("position?totals=52,25&aside=6666").sees("3 behind")


def lab(screen):
    screen.go("lab").sees("Guess, try it")


def exhibit(screen):
    screen.go("lab/length?players=2").tap("Throw 100")
    screen.sees("After 100 tries")
    screen.tap("Show the exact answer")


def strategy_card(screen):
    screen.go("lab/bust").tap("Throw 100")
    screen.sees("After 100 tries")
    screen.tap("Show the exact answer")
    screen.sees("the card costs")


# A scene is a function of the screen alone.
SCENES = {
    name: scene
    for name, scene in list(globals().items())
    if inspect.isfunction(scene) and list(inspect.signature(scene).parameters) == ["screen"]
}
