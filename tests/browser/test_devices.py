"""Several devices, tabs and tables at once."""

from playwright.sync_api import expect

from tests.browser.scenes import at_table


def test_two_tabs_of_one_phone_hold_their_seats_together(screen):
    host = screen.server.table("octo", at_table.FAMILY, gather=True)
    screen.sit(host.watcher)
    other = screen.context.new_page()
    other.goto(screen.page.url)
    second = other.get_by_role("button", name="That's me: Gran")
    second.wait_for()
    screen.tap("That's me: Dad")
    screen.sees("Leave seat")
    second.click()
    expect(screen.button("Leave seat")).to_have_count(2)
    assert [player["device"] for player in host.view["players"]] == [None, 1, 1]


def test_a_guest_plays_for_a_host_that_has_dropped_out(screen):
    guest = screen.server.table("one-o-five", at_table.FAMILY[:2]).watcher.claim(1)
    guest.number = 1
    screen.sit(guest).tap("Mia is not connected")
    screen.move("Roll")


def test_a_wiped_tablet_is_told_who_can_free_its_seats(screen):
    host = screen.server.table("one-o-five", at_table.FAMILY[:2])
    host.watcher.claim(0).claim(1)
    screen.sit(host.watcher).tap("Mia is not connected")
    screen.sees("The host can free it")
