"""The review, the trainer and the lab."""

from dicenight import Table
from tests.browser.scenes.at_table import FAMILY, OCTO, RACE, imported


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
