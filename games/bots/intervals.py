from math import sqrt


def wilson(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share of wins."""
    share, pull = wins / games, 1.96**2 / games
    reach = sqrt(pull * share * (1 - share) + pull**2 / 4)
    return max(0, (share + pull / 2 - reach) / (1 + pull)), min(1, (share + pull / 2 + reach) / (1 + pull))
