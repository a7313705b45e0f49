"""Several devices, tabs and tables at once."""

from playwright.sync_api import expect

from tests.browser import scenes


def test_two_tabs_of_one_phone_hold_their_seats_together(screen):
    host = screen.server.table("octo", scenes.FAMILY, gather=True)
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
    guest = screen.server.table("one-o-five", scenes.FAMILY[:2]).watcher.claim(1)
    guest.number = 1
    screen.sit(guest).tap("Mia is not connected")
    screen.move("Roll")


def test_a_phone_that_comes_back_is_told_where_its_seat_went(screen):
    host = screen.server.table("one-o-five", scenes.FAMILY[:2])
    guest = host.watcher.claim(0)
    guest.number = 1
    host.request("DELETE", "/seats/0/claim")
    screen.sit(guest).tap("Your seat is with the host")
    screen.tap("That's me: Mia")
    screen.move("Roll")


def test_a_wiped_tablet_is_told_who_can_free_its_seats(screen):
    host = screen.server.table("one-o-five", scenes.FAMILY[:2])
    host.watcher.claim(0).claim(1)
    screen.sit(host.watcher).tap("Mia is not connected")
    screen.sees("The host can free it")


def test_the_home_page_follows_each_table_of_a_class(screen):
    hosts = scenes.classroom(screen)
    screen.page.clock.install()
    screen.page.reload()
    rows = screen.page.locator(".saved")
    code = hosts[0].view["code"]
    expect(rows.last).to_contain_text(f"{code[:3]} {code[3:]}")
    expect(rows.last).to_contain_text("Not started: 0 of 2 joined")
    hosts[0].watcher.claim(0).request("PATCH", "/seats/0", {"name": "Jo"})
    hosts[0].request("POST", "/start")
    screen.page.clock.fast_forward(5000)
    expect(rows.last).to_contain_text("Jo is not connected")
    screen.expected = ["ERR_"]
    screen.page.route("**/api/**", lambda route: route.abort())
    screen.page.clock.fast_forward(5000)
    expect(rows.last).not_to_contain_text("not connected")


def test_a_link_pasted_into_the_code_box_opens_its_table(screen):
    link = f"http://dice.example/#/t/{screen.server.table().id}"
    screen.go().page.get_by_label("Join with a code").fill(link)
    screen.tap("Join")
    screen.sees("Round 1 of 2")
