"""Carries out an entry that the referee has allowed: pieces first, then payments in the rules' order."""

from msgspec.structs import replace

from games.engine.alignments import ALIGNMENT, already_rewarded, counted_cells, grouping, line_through
from games.engine.board import AREAS, Cell, Region, Shape
from games.engine.conversions import Conversion
from games.engine.payments import Payment, Reason
from games.engine.setup import Stage, Trigger
from games.engine.state import Product, State


class Turn:
    """The working copy of a state while one entry is carried out."""

    __slots__ = ("before", "board", "companies", "payments", "seat", "setup")

    def __init__(self, state: State) -> None:
        self.before = state
        self.setup = state.setup
        self.seat = state.turn
        self.companies = list(state.companies)
        self.board = list(state.board)
        self.payments: list[Payment] = []

    def change(self, seat: int, **fields: object) -> None:
        self.companies[seat - 1] = replace(self.companies[seat - 1], **fields)

    def lift(self, cell: Cell) -> Product | None:
        product = self.board[cell.index]
        if product:
            self.board[cell.index] = None
            self.change(product.seat, cells=self.companies[product.seat - 1].cells ^ cell.bit)
        return product

    def put(self, product: Product, cell: Cell) -> None:
        self.board[cell.index] = product
        self.change(product.seat, cells=self.companies[product.seat - 1].cells | cell.bit)

    def launch(self, cell: Cell) -> None:
        pushed = self.lift(cell)
        launched = self.companies[self.seat - 1].launched
        self.change(self.seat, idle=self._idle_with(cell.area.shape, -1), launched=launched + 1)
        self.put(Product(self.seat, cell.area.shape, launched), cell)
        self.pay_zones(self.seat, self.align(self.seat, cell), Trigger.LAUNCH, cell)
        if pushed and cell.below:
            self.put(pushed, cell.below)
            self.pay_zones(pushed.seat, self.align(pushed.seat, cell.below))

    def move(self, origin: Cell, target: Cell) -> None:
        self.lift(target)
        self.board[target.index], self.board[origin.index] = self.board[origin.index], None
        self.change(self.seat, cells=self.companies[self.seat - 1].cells ^ origin.bit | target.bit)
        aligned = self.align(self.seat, target)
        if self.setup.zones:
            trigger = Trigger.OPERATE if target is origin.below else Trigger.INNOVATE
            self.pay_zones(self.seat, aligned, trigger, origin)

    def exit(self, cell: Cell) -> None:
        self.lift(cell)
        self.pay_zones(self.seat, 0, Trigger.EXIT, cell)

    def convert(self, conversion: Conversion, cells: tuple[Cell, ...]) -> None:
        for cell in cells:
            self.lift(cell)
        converted = self.companies[self.seat - 1].converted | {conversion.gives}
        self.change(self.seat, idle=self._idle_with(conversion.gains, conversion.gained), converted=converted)

    def pay(self, seat: int, reason: Reason, amount: int, cells: Region = 0, zone: int | None = None) -> None:
        cash = self.companies[seat - 1].cash
        pool = self.setup.edition.pool
        if amount < 0:
            amount = max(amount, -cash)
        elif pool is not None:
            amount = min(amount, pool - sum([company.cash for company in self.companies]))
        if amount:
            self.change(seat, cash=cash + amount)
            self.payments.append(Payment(seat, reason, amount, cells, zone))

    def align(self, seat: int, arrival: Cell) -> Region:
        """Pays the bonus for a product's arrival, if it earns one, and returns the cells counted."""
        company = self.companies[seat - 1]
        line = line_through(arrival, company.cells)
        if len(line) < ALIGNMENT:
            return 0
        if not self.setup.repeat_bonus:
            together = grouping(line, self.board)
            if already_rewarded(company, together):
                return 0
            self.change(seat, rewarded=(*company.rewarded, together))
        counted = counted_cells(self.setup, line, arrival)
        region = sum(cell.bit for cell in counted)
        self.pay(seat, Reason.ALIGNMENT, sum(map(self.setup.value, counted)), region)
        return region

    def pay_zones(
        self, seat: int, aligned: Region, trigger: Trigger | None = None, cell: Cell | None = None
    ) -> None:
        for place, zone in enumerate(self.setup.zones):
            if zone.applies_in(self.before.round):
                times = 1 if cell and trigger in zone.on and zone.cells & cell.bit else 0
                if Trigger.ALIGN in zone.on:
                    times += (aligned & zone.cells).bit_count()
                if times:
                    self.pay(seat, Reason.ZONE, times * zone.amount, zone=place)

    def finish(self) -> State:
        """Pays `hold` zones and moves the company on through its stages."""
        company = self.companies[self.seat - 1]
        for place, zone in enumerate(self.setup.zones):
            if Trigger.HOLD in zone.on and zone.applies_in(self.before.round):
                held = (company.cells & zone.cells).bit_count()
                self.pay(self.seat, Reason.ZONE, held * zone.amount, zone=place)
        stage = company.stage
        if stage is Stage.STARTUP:
            if all(company.cells & area.cells for area in AREAS):
                stage = Stage.EXPANSION
        elif not any(company.idle):
            done = stage is Stage.FINALE or len(company.converted) >= self.setup.conversions_required
            stage = Stage.FINALE if done else Stage.RESTRUCTURING
        if stage is not company.stage:
            self.change(self.seat, stage=stage)
        return self.state()

    def state(self) -> State:
        return replace(self.before, companies=tuple(self.companies), board=tuple(self.board))

    def _idle_with(self, shape: Shape, more: int) -> tuple[int, ...]:
        idle = list(self.companies[self.seat - 1].idle)
        idle[shape] += more
        return tuple(idle)
