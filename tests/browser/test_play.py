import time

from playwright.sync_api import expect

from tests.browser import scenes

HOLDS_STILL = """() => {
  window.shifted = 0;
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) {
      const controls = entry.sources.filter(({ node }) => node?.closest?.(".actions, .bar"));
      shifted += controls.length;
    }
  }).observe({ type: "layout-shift" });
}"""


def test_a_double_tap_rolls_once_and_nothing_shifts(new_screen):
    screen = new_screen(hurry=False, has_touch=True)
    host = screen.server.table("one-o-five", [{"dice": 8}, {}])
    screen.sit(host).page.evaluate(HOLDS_STILL)
    place = screen.button("Roll").bounding_box()
    for _ in range(3):
        screen.page.touchscreen.tap(place["x"] + 40, place["y"] + 40)
        screen.page.wait_for_timeout(90)
    screen.settle(1)
    assert len(host.record["moves"]) == 1
    assert (screen.button("Roll").bounding_box(), screen.page.evaluate("shifted")) == (place, 0)


def test_a_second_tap_does_not_land_on_what_replaced_the_button(new_screen):
    screen = new_screen(hurry=False)
    host = screen.server.table("octo", 3, gather=True)
    screen.sit(host.watcher).page.clock.install()
    screen.page.clock.pause_at(time.time() + 5)
    screen.button("That's me").last.click()
    screen.button("Leave seat").click()
    screen.page.wait_for_timeout(200)
    assert [player["device"] for player in host.view["players"]] == [None, None, 1]


def test_a_slow_join_tapped_twice_adds_one_player(screen):
    host, held = screen.server.table("octo", 1, gather=True), []
    screen.sit(host.watcher).page.route("**/seats", lambda route: held.append(route))
    for _ in range(2):
        screen.tap("Join as a new player")
    screen.page.wait_for_timeout(200)
    assert len(held) == 1
    held[0].continue_()
    screen.sees("Waiting for the host")


def test_the_counting_question_gives_way_to_undo_and_to_the_next_move(new_screen):
    screen = new_screen(preferences={"quiz": True})
    host = scenes.imported(screen, "one-o-five", [], dice="real")
    screen.tap("5 matched")
    screen.sees("How many spots?")
    assert screen.move("Undo")["undone"] == "match 5"
    screen.tap("5 matched")
    screen.sees("How many spots?")
    screen.act(lambda: host.play("match 1"))
    screen.sees("How many ones?")


def test_a_child_finds_the_matches_and_is_nudged_when_wrong(screen):
    scenes.finding(screen)
    screen.dice(5).click()
    screen.sees("That is a five. Look for threes.")
    screen.tap("No threes")
    screen.sees("Look again")
    screen.page.reload()
    screen.settle()
    for _ in range(3):
        assert screen.table.view["held"] == 0
        screen.dice(3).first.click()
    screen.sees("How many ones?")
    assert screen.table.view["held"] is None


def test_a_win_waits_until_the_child_has_found_its_dice(screen):
    host = screen.server.table("one-o-five", [{"dice": 1}, {}], dice="real", rules={"up_to": 1})
    screen.sit(host).act(lambda: host.move("roll 1", hold=True))
    expect(screen.page.locator(".finish")).to_have_count(0)
    screen.dice(1).click()
    screen.sees("Player 1 wins!")
    assert "One one makes 1!" in screen.spoken


def test_finding_holds_the_computer_back_after_the_apps_roll(new_screen):
    screen = new_screen(preferences={"find": True})
    host = screen.server.table("one-o-five", [{}, {"bot": "careful"}], pace=0)
    view = screen.sit(host).move("Roll")
    assert (view["held"], view["revision"]) == (0, 1)
    ones = view["tabletop"]["rolled"].count(1)
    for _ in range(ones):
        screen.dice(1).first.click()
    if not ones:
        screen.tap("No ones")
    screen.settle(1 if ones == 5 else 2)


def test_a_completed_number_is_asked_counted_aloud_and_rewarded(screen):
    scenes.counting(screen)
    screen.tap("15")
    screen.settle()
    screen.sees("Extra roll!")
    assert screen.spoken[screen.spoken.index("How many spots?") :] == [
        *("How many spots?", "Yes! Let's count.", "3", "6", "9", "12", "15"),
        *("Five threes make 15!", "You get an extra roll!"),
    ]


def test_mute_silences_all_but_say_it_again(screen):
    scenes.race(screen)
    screen.tap("Mute")
    before = screen.spoken
    screen.move("Roll")
    assert screen.spoken == before
    screen.tap("Say it again")
    assert screen.spoken[-1].startswith("Dad rolled")


def test_a_parent_changes_the_race_in_mid_game(screen):
    scenes.changes(screen)
    expect(screen.page.get_by_role("radio", name="twos")).to_be_disabled()
    screen.act(screen.page.get_by_role("radio", name="threes").click)
    screen.act(screen.page.get_by_role("switch", name="Gran rolls again").click)
    assert screen.table.record["moves"][-2:] == ["set up_to 3", "set keep_rolling 2 on"]


def test_the_odds_follow_the_handicaps_and_the_players_are_remembered(screen):
    scenes.setup_race(screen)
    screen.page.get_by_label("Name of player 1").fill("Mia")
    screen.page.get_by_text("Head starts").click()
    screen.sees("wins 50%")
    for _ in range(2):
        screen.tap("Less: dice for Mia")
    screen.sees("wins 75%")
    screen.page.get_by_label("Lasting").select_option("10")
    screen.tap("Set it up for me")
    expect(screen.page.get_by_role("radio", name="sixes")).not_to_be_checked()
    screen.tap("Play")
    screen.page.wait_for_url("**/#/t/*")
    odds = screen.table.request("GET", "/odds").json()
    assert (abs(odds["win"][0] - 2 / 3) < 0.03, abs(odds["minutes"] - 10) < 2) == (True, True)
    expect(screen.go("new/octo").page.get_by_label("Name of player 1")).to_have_value("Mia")
    expect(screen.page.get_by_label("Who starts")).to_have_value("")
    screen.go("new/one-o-five").sees("Fewer dice is quicker")


def test_a_child_may_tap_the_dice_to_roll_them_but_not_to_choose_in_octo(new_screen):
    screen = new_screen()
    screen.sit(screen.server.table("one-o-five"))
    screen.act(screen.page.locator(".tray .die").first.click)
    screen = new_screen()
    host = scenes.imported(screen, "octo", scenes.OCTO[:2])
    screen.page.locator(".tray .die").first.click()
    assert (screen.move("Stop")["players"][0]["total"], len(host.record["moves"])) == (15, 3)


def test_an_octo_choice_can_change_until_it_is_sent(screen):
    scenes.octo(screen)
    screen.sees("Bank 22")
    screen.dice(6).click(force=True)
    screen.sees("Sixes are already set aside.")
    screen.dice(3).click()
    screen.sees("Bank 15")
    screen.page.keyboard.press("5")
    screen.page.keyboard.press("5")
    assert screen.move("Stop")["players"][0]["scores"] == [27, 17]
    screen.move("Undo")
    screen.move("Undo")
    expect(screen.dice(5)).to_have_count(2)


def test_the_tutor_speaks_before_any_die_is_thrown(new_screen):
    screen = new_screen(preferences={"tutor": True})
    host = scenes.imported(screen, "octo", scenes.OCTO[:1], scenes.FAMILY[:2])
    screen.dice(1).click()
    screen.tap("Roll")
    screen.sees("That gives up")
    screen.tap("Choose again")
    assert host.view["revision"] == 1
    screen.page.keyboard.press("5")
    screen.tap("Stop")
    screen.sees("from 15 to an average of 26.4")
    assert screen.move("Play it anyway")["players"][0]["total"] == 15


def test_the_computers_last_roll_stays_in_view(screen):
    host = screen.server.table("one-o-five", [{"bot": "careful", "dice": 8}, {}], pace=0.2)
    view = screen.sit(host).settle(1)
    shown = screen.page.locator(".caption .die").evaluate_all(
        "dice => dice.map(die => +die.dataset.face)"
    )
    assert shown == view["tabletop"]["rolled"]


def test_markup_in_a_name_stays_text(screen):
    name = '<img src=x onerror="alert(1)"> علي 李'
    scenes.imported(
        screen, "octo", ["score 9"], [{"name": name}] * 2, rules={"rounds": 1}, dice="real"
    )
    screen.sees(f"{name} (2)")
    screen.move("Bust")
    screen.sees(f"{name} (1) wins!")
    screen.go().sees(name)
    expect(screen.page.locator("img")).to_have_count(0)


def test_a_wish_follows_its_player_when_another_leaves(screen):
    screen.go("new/one-o-five").tap("Add a player")
    screen.page.get_by_text("Head starts").click()
    screen.page.get_by_label("I would like").select_option("1")
    screen.tap("Remove Fox")
    expect(screen.page.get_by_label("I would like")).to_have_value("0")
    screen.sees("Frog starts and wins")


def test_options_from_last_time_are_in_view_and_the_rounds_can_follow_the_players_again(screen):
    screen.go("new/octo").page.get_by_text("More options").click()
    screen.tap("More: Rounds")
    screen.page.reload()
    screen.tap("Less: Rounds")
    screen.tap("Add a player")
    screen.tap("Play")
    screen.sees("Highest roll starts")
    assert screen.table.view["octo"]["rounds"] == 3


def test_chances_that_were_asked_for_stay_on_for_the_next_game(new_screen):
    screen = new_screen(preferences={"chances": True})
    screen.start("Octo")
    screen.sees("chance to win")
