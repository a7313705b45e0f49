"""Where one server is outgrown: `load`, with more tables and then with quicker players."""

from benchmarks import load

# One address may make 2,000 tables at once, so beyond that the tables move more often.
STEPS = ((250, 2.0), (1000, 2.0), (2000, 2.0), (2000, 1.33), (2000, 1.0), (2000, 0.67), (2000, 0.5))


def main() -> None:
    load.install_players()
    for tables, period in STEPS:
        result = load.ours(tables, period)
        print(f"{tables:,} tables, {tables / period:,.0f} moves a second: {result}", flush=True)
        if result.kept_up < 0.9:
            return
