"""Where a portfolio clusters."""

from games.engine import State
from games.engine.board import cells_in


def center(state: State, seat: int) -> tuple[float, float] | None:
    """The mean column and mean row, each from 1 to 9, of a company's active products. None if it has none."""
    cells = cells_in(state.companies[seat - 1].cells)
    if not cells:
        return None
    return sum(cell.column + 1 for cell in cells) / len(cells), sum(cell.row for cell in cells) / len(cells)
