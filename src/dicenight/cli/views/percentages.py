"""Chances as text. None that is still open reads as 0% or 100%."""

# A solver's sums may miss 0 or 1 by this much.
_ROUNDING = 1e-12


def percent(chance: float, *, in_doubt: bool = False) -> str:
    """0% and 100% are for a certainty. `in_doubt` says that this is none, whatever its digits."""
    text = f"{abs(chance):.1%}"
    if in_doubt or _ROUNDING < chance < 1 - _ROUNDING:
        return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(text, text)
    return text


def share_of_games(share: float, games: int) -> str:
    """None or all of a sample is given as a count, since it proves no certainty."""
    return f"{share * games:,.0f} of {games:,}" if share in (0, 1) else percent(share)


def interval(low: float, high: float) -> str:
    """A confidence interval. Its ends are written once if they read the same."""
    return " to ".join(dict.fromkeys(percent(end, in_doubt=True) for end in (low, high)))


def points(change: float) -> str:
    """A change of win chance, in percentage points."""
    return f"{change * 100:+.1f}" if abs(change) >= 0.0005 else "0.0"
