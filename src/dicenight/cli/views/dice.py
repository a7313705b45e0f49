"""Dice drawn with pips. Eight fit in 80 columns."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.text import Text

from dicenight.cli.terminal import Terminal

DIE_WIDTH = 9
UNROLLED = 0

_PIPS = {
    UNROLLED: ("     ", "     ", "     "),
    1: ("     ", "  o  ", "     "),
    2: ("    o", "     ", "o    "),
    3: ("    o", "  o  ", "o    "),
    4: ("o   o", "     ", "o   o"),
    5: ("o   o", "  o  ", "o   o"),
    6: ("o   o", "o   o", "o   o"),
}


class Die(NamedTuple):
    """A die set `aside` has a heavy edge, so that colour never carries the meaning alone."""

    face: int
    style: str = ""
    caption: str = ""
    aside: bool = False


def draw(terminal: Terminal, *groups: Sequence[Die]) -> list[Text]:
    """The groups side by side, with a gap between them."""
    shown = [group for group in groups if group]
    if sum(DIE_WIDTH * len(group) + 3 for group in shown) - 2 > terminal.width:
        # Too narrow for pips: [5] is a die set aside, and (5) one rolled.
        dice = [die for group in shown for die in group]
        small = (("[{}]" if d.aside else "({})").format(d.face or " ") for d in dice)
        return [
            Text.assemble(*((f" {text}", d.style) for text, d in zip(small, dice, strict=True)))
        ]
    lines = [Text(no_wrap=True, overflow="crop") for _ in range(6)]
    for group in shown:
        for line in lines:
            line.append("   " if line else " ")
        for die in group:
            for line, row in zip(lines, _rows(terminal, die), strict=True):
                line.append(row, die.style)
    for line in lines:
        line.rstrip()
    return lines


def _rows(terminal: Terminal, die: Die) -> list[str]:
    edge = terminal.glyph("┏┓┗┛━┃", "####=#") if die.aside else terminal.glyph("╭╮╰╯─│", "++++-|")
    top_left, top_right, bottom_left, bottom_right, across, side = list(edge)
    pip = terminal.glyph("●", "o")
    return [
        top_left + across * (DIE_WIDTH - 2) + top_right,
        *(f"{side} {row.replace('o', pip)} {side}" for row in _PIPS[die.face]),
        bottom_left + across * (DIE_WIDTH - 2) + bottom_right,
        die.caption.center(DIE_WIDTH),
    ]
