"""What the bots notice about one company. Money is in the terrain's units."""

from typing import TypeAlias

from msgspec import Struct

from games.bots.terrain import Terrain, left_of, right_of, terrain_of
from games.engine import Setup, Stage, State
from games.engine.alignments import ALIGNMENT, already_rewarded, counted_cells, line_through
from games.engine.board import AREAS, OWNED, SHAPE_COLUMNS, Cell, Region, Shape, cells_in
from games.engine.conversions import conversions_left
from games.engine.dice import FACES, Dice
from games.engine.state import Company

# The dice seldom come back often enough to use every step that an area holds.
_USABLE_STEPS = [3 * (1 - 0.7**steps) for steps in range(19)]
_ONE_DIE = [face.cells for dice in (Dice.COMPLEXITY, Dice.VALUE) for face in FACES[dice]]


class Earnings(Struct, frozen=True):
    """What the products on the board can earn by operating."""

    stock: list[float]  # by area: its number times the usable steps down in it
    covered: float  # the numbers of the areas in which it has a product
    uncovered: int  # areas in which a roll would find nothing to do
    best_in_band: list[float]
    runways: list[float]  # by column
    steps: int  # to take every product off the board


class Lines(Struct, frozen=True):
    """Alignments within reach. Those that are steps away are priced at their bonus."""

    best_ready: float
    second_ready: float
    all_ready: float
    ready_to_launch: float
    formed: float
    one_step: float
    two_steps: float
    abreast: float  # three neighbouring columns within a row of each other
    loose: float  # within two rows
    abreast_runway: float
    loose_runway: float
    pairs: float
    loose_pairs: float
    split_pairs: float


class Restructuring(Struct, frozen=True):
    """How far the company is from the last stage."""

    owes_triangles: bool = False
    owes_squares: bool = False
    stuck: bool = False
    spare_triangles: int = 0
    spare_squares: int = 0
    square_steps: int = 0  # to retire the squares that a conversion brings back
    pentagon_steps: int = 0
    triangle_faces: int = 0  # faces of a die that hold enough to convert
    square_faces: int = 0
    turns: int = 0  # a rough count of the actions still needed


class Contact(Struct, frozen=True):
    """Products that can retire each other, priced at their runways."""

    prey: float
    best_prey: float
    prey_count: int
    exposed: float
    exposed_count: int
    nearly_flanked: float  # rivals' products a sideways step from being beside its own
    nearly_prey: float
    overhang: float  # rivals' products anywhere below its own
    crowded: float  # cells beside its own that rivals hold


Portfolio: TypeAlias = tuple[Earnings, Lines, Restructuring]


class Survey:
    """Portfolios met while one decision is weighed. Most positions leave most companies as they were."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.terrain = terrain_of(setup.area_values)
        self._known: dict[tuple[object, ...], Portfolio] = {}

    def of(self, state: State, company: Company) -> Portfolio:
        """The same object for the same portfolio, so that its `id` can serve as a key."""
        key = company.seat, company.cells, company.idle, len(company.rewarded)
        known = self._known.get(key)
        if known is None:
            known = (
                earnings(self.terrain, company),
                lines(self.terrain, state, company),
                restructuring(state, company),
            )
            self._known[key] = known
        return known


def earnings(terrain: Terrain, company: Company) -> Earnings:
    steps = [0] * 9
    runways = [0.0] * 9
    rows = 0
    for cell in cells_in(company.cells):
        area = cell.area
        steps[area.index] += (cell.row - 1) % 3 + 1
        runways[cell.column] += terrain.runway[cell.index]
        rows += cell.row
    covered = [value if count else 0.0 for value, count in zip(terrain.areas, steps, strict=True)]
    return Earnings(
        [value * _USABLE_STEPS[count] for value, count in zip(terrain.areas, steps, strict=True)],
        sum(covered),
        sum([not steps[area.index] and not company.idle[area.shape] for area in AREAS]),
        [max(covered[0::3]), max(covered[1::3]), max(covered[2::3])],
        runways,
        rows,
    )


def lines(terrain: Terrain, state: State, company: Company) -> Lines:
    own = company.cells
    next_row = own >> 9
    near = own | next_row
    far = near | own >> 18
    # Each region below marks the middle cells of lines of three.
    after, before = right_of(own), left_of(own)
    near_after, near_before = right_of(near), left_of(near)
    formed = after & own & before
    one_step = (near_after & own & before | after & near & before | after & own & near_before) & ~formed
    abreast = near_after & near & near_before
    two_steps = abreast & (after | own | before) & ~one_step & ~formed
    loose = right_of(far) & far & left_of(far)

    gaps = ~own & (after & right_of(after) | after & before | before & left_of(before))
    ready = sorted([0.0, 0.0, *[_best_arrival(terrain, state, company, gap) for gap in cells_in(gaps)]])
    launchable = sum([SHAPE_COLUMNS[shape] for shape in range(3) if company.idle[shape]])
    return Lines(
        ready[-1],
        ready[-2],
        sum(ready),
        terrain.lines_at(gaps & launchable),
        terrain.lines_at(formed),
        terrain.lines_at(one_step),
        terrain.lines_at(two_steps),
        terrain.lines_at(abreast & ~formed),
        terrain.lines_at(loose & ~formed),
        terrain.line_runways_at(abreast & ~(abreast >> 9)),
        terrain.line_runways_at(loose & ~(loose >> 9)),
        terrain.runways_in(own & after),
        terrain.runways_in(near & near_after),
        terrain.runways_in(near_after & near_before),
    )


def _best_arrival(terrain: Terrain, state: State, company: Company, gap: Cell) -> float:
    """The largest bonus that one move into the gap would pay, less the price of climbing."""
    own = company.cells
    last_stage = company.stage is Stage.FINALE
    best = 0.0
    for origin in (gap.above, gap.left, gap.right, gap.below):
        if origin is None or not own & origin.bit:
            continue
        if (
            origin is not gap.above
            and not last_stage
            and (origin is gap.below or origin.area is not gap.area)
        ):
            continue
        line = line_through(gap, own ^ origin.bit | gap.bit)
        if len(line) < ALIGNMENT:
            continue
        products = [state.board[(origin if cell is gap else cell).index] for cell in line]
        together = gap.row, sum([1 << product.serial for product in products if product])
        if state.setup.repeat_bonus or not already_rewarded(company, together):
            bonus = sum([terrain.value[cell.index] for cell in counted_cells(state.setup, line, gap)])
            best = max(best, bonus - terrain.value[origin.index] * (origin is gap.below))
    return best


def restructuring(state: State, company: Company) -> Restructuring:
    left = conversions_left(state, company)
    if company.stage is Stage.FINALE or not left:
        return Restructuring(turns=sum(company.idle))
    held = [0, 0, 0]
    for cell in cells_in(company.cells):
        if product := state.board[cell.index]:
            held[product.shape] |= cell.bit
    triangles, squares, pentagons = [held[shape].bit_count() + company.idle[shape] for shape in range(3)]
    owes_triangles = Shape.TRIANGLE not in company.converted
    owes_squares = Shape.SQUARE not in company.converted
    can_give_triangles = owes_triangles and triangles >= 3
    can_give_squares = owes_squares and squares + 2 * can_give_triangles >= 2
    if can_give_triangles + can_give_squares < left:
        return Restructuring(owes_triangles, owes_squares, stuck=True)

    # Converting squares retires the two that the other conversion brings back.
    to_retire = 0 if not owes_triangles or (owes_squares and left == 2) else squares + 2 - OWNED[1]
    square_steps = _steps_to_retire(held[1], to_retire)
    pentagon_steps = _steps_to_retire(held[2], pentagons + 1 - OWNED[2]) if owes_squares else 0
    needs = [3 + square_steps] * can_give_triangles + [2 + pentagon_steps] * can_give_squares
    return Restructuring(
        owes_triangles,
        owes_squares,
        False,
        min(triangles - 3, 4) if can_give_triangles else 0,
        min(squares - 2, 4) if can_give_squares else 0,
        square_steps,
        pentagon_steps,
        sum([(held[0] & face).bit_count() >= 3 for face in _ONE_DIE]) if owes_triangles else 0,
        sum([(held[1] & face).bit_count() >= 2 for face in _ONE_DIE]) if owes_squares else 0,
        sum(company.idle) + sum(sorted(needs)[:left]),
    )


def _steps_to_retire(products: Region, count: int) -> int:
    """Those still idle count as launched on row 3."""
    if count <= 0:
        return 0
    lowest = cells_in(products)[:count]
    return sum([cell.row for cell in lowest]) + 3 * (count - len(lowest))


def reach(company: Company) -> Region:
    """The cells in which the company could retire a rival's product with one move."""
    own = company.cells
    if company.stage is Stage.FINALE:
        return own >> 9 | left_of(own) | right_of(own)
    return own >> 9


def contact(terrain: Terrain, state: State, company: Company) -> Contact:
    own = company.cells
    rivals = threatened = 0
    for rival in state.companies:
        if rival is not company:
            rivals |= rival.cells
            threatened |= reach(rival)
    beside = left_of(own) | right_of(own)
    prey = reach(company) & rivals
    exposed = threatened & own
    below = own >> 9 | own >> 18
    below |= below >> 18
    return Contact(
        terrain.runways_in(prey),
        terrain.longest_runway(prey),
        prey.bit_count(),
        terrain.runways_in(exposed),
        exposed.bit_count(),
        terrain.runways_in((left_of(beside) | right_of(beside) | beside << 9) & rivals),
        terrain.runways_in((own >> 18 | beside >> 9) & rivals),
        terrain.runways_in((below | below >> 36) & rivals),
        terrain.values_in(beside & rivals),
    )
