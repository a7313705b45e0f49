"""A device that shares an album hosts its games, but never in place of a seat of its own."""

from tests.server.albums import Family
from tests.serving import eventually


def of_the_family(screen, family):
    screen.store("album", {"token": family.invited().token})
    return screen


def test_a_device_of_the_album_carries_a_game_on_and_a_stranger_only_watches(new_screen):
    ours, stranger = new_screen(), new_screen()
    family = Family(ours.server)
    table = family.table("Mia", "Dad")
    stranger.go().sees("Pick a game")
    stranger.go(f"t/{table.id}").settle()
    assert not table.view["players"][0]["connected"]
    of_the_family(ours, family).go().page.locator(f'a[href="#/t/{table.id}"]').click()
    ours.settle()
    ours.move("Bust")
    ours.page.reload()
    ours.settle()
    assert ours.move("Bust")["over"]


def test_a_phone_that_reaches_a_rematch_before_the_host_keeps_to_its_own_seat(screen):
    family = Family(screen.server)
    table = family.played(Mia=3, Dad=4)
    seated = table.watcher.claim(1)
    seated.number = 1
    of_the_family(screen, family).sit(seated)
    rematch = table.request("POST", "/rematch").json()["id"]
    screen.go(f"t/{rematch}").settle()
    eventually(lambda: screen.table.view["players"][1]["connected"])
    assert not screen.table.view["players"][0]["connected"]
