"""The parts of `dicenight play`: set-up, saving, and the loop at the prompt."""
