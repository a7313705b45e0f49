"""Two tabs never fork or overwrite a game."""

import pytest
from playwright.sync_api import expect

from tests.browser.scenes.at_table import OCTO, from_menu, imported
from tests.serving import eventually

pytest_plugins = ["tests.pocket.fixtures"]

# The tab's news does not reach the other, as when that acts in the same instant or is asleep.
CUT_OFF = """() => {
  BroadcastChannel.prototype.postMessage = new Proxy(BroadcastChannel.prototype.postMessage, {
    apply: (post, channel, given) => window.cutOff || post.apply(channel, given),
  });
  window.cutOff = true;
}"""
PRESS_AT = """(button, moment) => {
  const timer = setInterval(() => {
    if (Date.now() < moment) return;
    clearInterval(timer);
    button.click();
  }, 1);
}"""


@pytest.fixture(scope="module")
def other(running):
    other = running.new_tab()
    other.start("Octo")
    return other


@pytest.fixture
def tabs(other, pocket):
    yield pocket, other
    other.go()
    for tab in (pocket, other):
        tab.page.evaluate("window.cutOff = false")


def test_a_move_or_an_undo_in_one_tab_is_shown_in_the_other(tabs):
    first, second = tabs
    table = first.server.table("one-o-five", dice="real")
    second.sit(table)
    first.move("2 matched")
    second.settle(1)
    second.move("Undo")
    first.settle(2)
    first.move("1 matched")
    assert table.record["moves"] == ["match 1"]


def test_a_press_in_a_tab_that_has_not_heard_of_a_move_is_refused(tabs):
    first, second = tabs
    table = first.server.table("one-o-five", dice="real")
    second.sit(table)
    first.page.evaluate(CUT_OFF)
    first.move("2 matched")
    second.tap("4 matched")
    second.sees("The game had already moved on")
    second.settle(1)
    assert table.record["moves"] == ["match 2"]


def test_of_two_presses_at_once_exactly_one_counts(tabs):
    first, second = tabs
    table = first.server.table("octo", dice="real", rules={"rounds": 3})
    second.sit(table)
    for tab in tabs:
        tab.page.evaluate(CUT_OFF)
    for turn in range(1, 6):
        moment = first.page.evaluate("Date.now() + 150")
        for tab in tabs:
            tab.button("Bust").evaluate(PRESS_AT, moment)
        assert [tab.settle(turn)["revision"] for tab in tabs] == [turn, turn]
    assert table.record["moves"] == ["bust"] * 5


def test_both_tabs_drive_the_computers_and_the_game_is_the_one_that_one_tab_plays(tabs):
    first, second = tabs

    def played(*watchers):
        players = [{}, {"bot": "bold"}, {"bot": "careful"}, {"bot": "bold"}]
        table = imported(first, "octo", OCTO[:2], players, rules={"rounds": 1})
        for tab in watchers:
            tab.sit(table)
        first.tap("Stop")
        for tab in (first, *watchers):
            tab.sees("Play again")
        return table.record["moves"], table.view["revision"]

    assert played(second) == played()


def test_play_again_in_both_tabs_makes_one_new_game(tabs):
    first, second = tabs
    table = first.server.table("octo", dice="real", rules={"rounds": 1}, moves=["bust", "bust"])
    second.sit(table)
    for tab in tabs:
        tab.page.evaluate(CUT_OFF)
        tab.tap("Play again")
        eventually(lambda tab=tab: tab.page.evaluate("location.hash") != f"#/t/{table.id}")
    assert first.page.url == second.page.url
    assert first.in_database("done(tables.count())") == 2


@pytest.mark.parametrize("hears", [True, False])
def test_a_game_that_one_tab_deletes_is_not_brought_back_by_the_other(tabs, hears):
    first, second = tabs
    second.sit(first.server.table("octo", dice="real", moves=["bust"]))
    if not hears:
        first.page.evaluate(CUT_OFF)
    from_menu(first, "Delete this game")
    first.page.get_by_role("dialog", name="Delete this game").get_by_role("button").last.click()
    first.sees("This game is not here")
    if not hears:
        second.tap("Bust")
    expect(second.page.locator("h1")).to_have_text("This game is not here")
    assert first.in_database("Promise.all([tables.count(), moves.count()].map(done))") == [0, 0]
