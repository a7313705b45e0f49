"""The mathematics of both games: who is winning, and what each choice is worth."""
