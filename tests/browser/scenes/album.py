"""The family album, and its parts of home and set-up."""

from tests.browser.family import album_file, choose_file, follow, open_album


def album_empty(screen):
    screen.go("album").sees("gets a page here")
    screen.page.get_by_text("Other devices").click()


def album(screen):
    open_album(screen).sees("They have played too")


def album_at_home(screen):
    choose_file(open_album(screen, 1), album_file(11))
    screen.sees("10 games were added.")
    screen.go().sees("A copy keeps it safe")


def album_in_setup(screen):
    open_album(screen).go("new/one-o-five")
    for name in ("Mia", "Dad", "Wolfeschlegelsteinhausenbergerdorff", "Add a player"):
        screen.tap(name)
    screen.page.get_by_label("Name of player 4").fill("Sam")
    screen.page.get_by_label("Guest: Sam").check()


def album_refused(screen):
    screen.expected.append("422")
    screen.go("album").sees("Keep it safe")
    choose_file(screen, '{"album": 99}')
    screen.sees("saved by a newer Dice Night")


def album_invitation(screen):
    album_empty(screen)
    screen.tap("Invite a device")
    screen.sees("It works once")


def album_wrong_code(screen):
    screen.expected.append("404")
    screen.go().page.get_by_label("Join with a code").fill("AAA AAA AAA")
    screen.tap("Join")
    screen.sees("The album's code")
    screen.page.get_by_role("dialog").get_by_role("button", name="Join").click()
    screen.page.locator("dialog .problem").wait_for()


def album_removing(screen):
    open_album(screen, 0).page.get_by_text("Start afresh").click()
    screen.tap("Remove the album")
    screen.sees("Only a copy can bring them back.")


def person(screen):
    follow(open_album(screen), "Dad")
    screen.sees("Really won")


def person_little(screen):
    follow(open_album(screen), "Mia")
    screen.sees("Games played")


def person_changing(screen):
    follow(open_album(screen, 0), "Mia")
    screen.tap("Change Mia")
    screen.sees("Mia finds the matches")


def person_merging(screen):
    person_changing(screen)
    screen.tap("Merge with someone")
    screen.sees("Gran")


def stickers(screen):
    person_little(screen)
    follow(screen, "Sticker book")
    screen.page.locator(".stickers use").first.wait_for()


def sticker_close_up(screen):
    stickers(screen)
    screen.tap("Balloon")
    screen.sees("For playing a game to the end.")


def games(screen):
    open_album(screen).go("games").sees("9 games")


def game_changing(screen):
    games(screen)
    screen.page.locator(".played", has_text="Robot").first.get_by_role("button").click()
    screen.page.get_by_label("Who was player 1?").wait_for()


def tonight(screen):
    screen.store("plan", {"way": "real", "rounds": 1, "starters": {"octo": 0}})
    open_album(screen, 0).go("new/octo")
    for name in ("Mia", "Dad", "Gran"):
        screen.tap(name)
    screen.page.get_by_label("Who starts").select_option("0")
    screen.page.get_by_role("button", name="Play", exact=True).click()
    for again in (True, False):
        for score in ("36", "20", "21"):
            screen.button("Score").wait_for()
            screen.settle()
            screen.tap("Score")
            screen.move(score)
        if again:
            screen.tap("Play again")
    screen.sees("Tonight: 2 games")
