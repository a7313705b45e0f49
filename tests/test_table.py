import pytest

from dicenight import IllegalMoveError, Player, RecordError, SetupError, Table, dumps, loads
from dicenight.record import model


def octo(*players, **options):
    return Table.new("octo", players or ["Red", "Blue"], first=0, **options)


def moves(table):
    return list(map(str, table.record.moves))


def test_resuming_never_restarts_the_seeded_dice():
    whole = Table.new("one-o-five", ["Red", "Blue"], seed=5)
    pieces = Table(whole.record)
    for _ in range(20):
        whole.play("roll")
        pieces.play("roll")
        pieces = Table(loads(dumps(pieces.record)))
    assert pieces.record == whole.record
    assert len(set(moves(whole))) > 10


@pytest.mark.parametrize("move", ["roll 66666666", "score 48", "bust"])
def test_nobody_names_the_result_when_the_app_throws(move):
    with pytest.raises(IllegalMoveError, match="the app throws"):
        octo().play(move)


def test_several_moves_are_made_together_or_not_at_all():
    table = octo(dice="real")
    with pytest.raises(IllegalMoveError):
        table.play("roll 12234555", "keep 6")
    assert (moves(table), table.state) == ([], octo().state)


def test_a_refused_move_uses_up_no_dice():
    table, twin = octo(seed=1), octo(seed=1)
    with pytest.raises(IllegalMoveError):
        table.play("roll", "roll")
    assert table.play("roll") == twin.play("roll")


def test_undo_takes_back_choices_but_never_a_roll_that_the_app_threw():
    table = octo(seed=1)
    table.play("roll")
    rolled, keep = table.state, table.legal()[0]
    table.play(keep, "stop")
    assert (str(table.undo()), table.undo(), table.state) == ("stop", keep, rolled)
    for copy in (table, Table(table.record)):
        assert not copy.can_undo
        with pytest.raises(IllegalMoveError, match="cannot be taken back"):
            copy.undo()


def test_a_typed_roll_can_be_corrected_after_the_finish():
    table = Table.new("one-o-five", ["Red", "Blue"], first=0, dice="real", up_to=1)
    table.play("roll 11111")
    table.undo()
    assert (table.state.over, moves(table)) == (False, [])


def test_undo_takes_the_computers_choices_back_with_the_roll_typed_for_it():
    table = octo(Player("Bot", bot="careful"), "Red", dice="real")
    table.play("roll 66666611")
    table.play(table.bot_move())
    assert (str(table.undo()), moves(table)) == ("roll 66666611", [])


@pytest.mark.parametrize("game", ["octo", "one-o-five"])
def test_computers_play_a_game_to_its_end(game):
    table = Table.new(game, [Player(bot=bot) for bot in model.BOTS], seed=2)
    while move := table.bot_move():
        table.play(move)
    assert loads(dumps(table.record)).replay().over


def test_a_record_with_short_entries_stays_readable_when_the_app_throws_on():
    record = loads(
        '{"format": 1, "game": "octo", "players": [{}, {}], "first": 0, "moves": ["bust"]}'
    )
    table = Table(record)
    table.play("roll")
    assert loads(dumps(table.record)).dice is None


def test_a_table_never_grows_past_what_can_be_loaded(monkeypatch):
    monkeypatch.setattr(model, "MAX_MOVES", 2)
    table = octo(dice="real")
    table.play("bust", "bust")
    with pytest.raises(RecordError, match="at most 2 moves"):
        table.play("bust")


def test_a_bad_setup_is_named():
    with pytest.raises(SetupError, match="unknown key 'up_to'"):
        octo(up_to=3)
    with pytest.raises(SetupError, match="dice is not one of Octo's handicaps"):
        octo(Player(dice=3))
    with pytest.raises(SetupError, match="list of names"):
        Table.new("octo", "Red")
