"""Seats teams at tables, with a bot in every seat left over."""

from collections.abc import Iterator, Sequence
from uuid import UUID

from django.db.models import Max, QuerySet
from django.utils.translation import gettext as _

from classrooms.live.nudges import nudge, nudge_tables
from classrooms.market.injecting import catch_up
from classrooms.models import Seat, Session, Status, Student, Table, Team
from classrooms.models.sessions import Dice, SeatOrder
from classrooms.sessions import teams
from classrooms.sessions.setup import starting_record
from games import controls, writes
from games.engine import Stage
from games.models import Game, new_seed
from games.records import position
from games.roll_off import roll_for_seats
from games.runtime.prepared import prepared


def seat_of(session: Session, team: Team) -> Seat | None:
    """The team's seat in the match being played."""
    return next((seat for seat in _seats_held(team.id) if seat.table.match == session.match), None)


@prepared
def _seats_held(team_id: UUID) -> QuerySet[Seat]:
    return Seat.objects.filter(team=team_id).select_related("table")


def seat_name(team_name: str | None, seat: int) -> str:
    return team_name or _("Bot %d") % seat


def seat_teams(session: Session) -> None:
    """Gives every team that has members and no seat a table."""
    seated = set(
        Seat.objects.filter(table__session=session, table__match=session.match).values_list("team", flat=True)
    )
    waiting = [team for team, size in teams.teams_with_sizes(session) if size and team.id not in seated]
    for group in in_tables(session, waiting):
        open_table(session, group)


def in_tables(session: Session, ordered: Sequence[Team]) -> list[list[Team | None]]:
    size = 1 if session.is_homework else session.companies
    return [list(ordered[first : first + size]) for first in range(0, len(ordered), size)]


def open_table(session: Session, seated: Sequence[Team | None], *, keep_order: bool = False) -> Table:
    seated = [*seated, *[None] * (session.companies - len(seated))]
    record = starting_record(session)
    # A rematch has new dice, or its teams would know them.
    seed = f"{session.seed[:32]}/{session.match}" if session.dice == Dice.SAME else new_seed()
    if session.seat_order == SeatOrder.ROLL_OFF and not keep_order:
        seated = [seated[place] for place in roll_for_seats(record, seed)]
    game = writes.create_game(
        record,
        bots=[None if team else session.bot for team in seated],
        seed=seed,
        turn_seconds=session.turn_seconds,
        paused=session.status == Status.PAUSED,
    )
    number = (session.tables.aggregate(last=Max("number"))["last"] or 0) + 1
    table = session.tables.create(game=game, number=number, match=session.match)
    Seat.objects.bulk_create(Seat(table=table, number=seat, team=team) for seat, team in enumerate(seated, 1))
    catch_up(session, table)
    _meet_the_bell(session, table)
    nudge(*(team.id for team in seated if team))
    return table


def seat_latecomer(session: Session, student: Student) -> Team:
    """Their roster team; or a team that is short; or a bot's seat; or the smallest team still playing."""
    team = teams.roster_team_of(session, student) or _team_with_room(session) or teams.new_team(session)
    join_team(session, student, team)
    return team


def _team_with_room(session: Session) -> Team | None:
    """None if a latecomer is better off in a new team: in a bot's seat, or at a table of their own."""
    if session.is_homework and session.team_size == 1:
        return None
    seats = list(_live_seats(session))
    active = {seat.team_id for seat in seats if not seat.table.game.bots[seat.number - 1]}
    sizes = sorted(
        (size, team.number, team) for team, size in teams.teams_with_sizes(session) if team.id in active
    )
    if short := [team for size, _number, team in sizes if size < session.team_size and not team.roster_team]:
        return short[0]
    if session.is_homework or any(seat.team_id is None for seat in seats):
        return None
    return sizes[0][2] if sizes else None


def join_team(session: Session, student: Student, team: Team | None) -> None:
    """While games run, a team that gains its first member gets a seat, and a bot minds an emptied one."""
    old_team = student.team
    was_empty = team is not None and not teams.enrolled(session).filter(team=team).exists()
    old_seat = seat_of(session, old_team) if old_team else None
    if old_seat:
        # The game before the student's vote, which is the order in which a vote locks them.
        Game.objects.select_for_update().get(id=old_seat.table.game_id)
    teams.put_in_team(student, team)
    if not session.under_way:
        return
    if team and was_empty:
        _give_seat(session, team)
    left_empty = old_team is not None and not teams.enrolled(session).filter(team=old_team).exists()
    # Homework waits for its team: nobody else is at the table.
    if old_seat and left_empty and not session.is_homework:
        hand_seat(old_seat, session.bot)


def hand_seat(seat: Seat, bot: str | None) -> bool:
    nudge_tables([seat.table_id])
    return controls.set_bot(seat.table.game_id, seat.number, bot)


def _give_seat(session: Session, team: Team) -> None:
    seat = seat_of(session, team) or (None if session.is_homework else _bot_seat(session))
    if seat is None:
        open_table(session, [team])
        return
    seat.team = team
    seat.save(update_fields=["team"])
    hand_seat(seat, None)


def _bot_seat(session: Session) -> Seat | None:
    return next(_live_seats(session, team=None), None)


def _live_seats(session: Session, **only: object) -> Iterator[Seat]:
    """The seats whose companies are still playing."""
    seats = Seat.objects.filter(
        table__session=session, table__match=session.match, table__game__ending="", **only
    )
    for seat in seats.select_related("table__game").order_by("table__number", "number"):
        # Of two companies, one going out would have ended the game.
        game = seat.table.game
        if len(game.bots) <= 2 or position(game).companies[seat.number - 1].stage is not Stage.OUT:
            yield seat


def play_is_over(session: Session) -> bool:
    """In class, every game has ended. A latecomer then waits for a rematch, and starts no game alone."""
    tables = session.tables.filter(match=session.match)
    return not session.is_homework and tables.exists() and not tables.filter(game__ending="").exists()


def _meet_the_bell(session: Session, table: Table) -> None:
    for bell in session.interventions.filter(kind="bell", tables__isnull=True):
        if bell.facts["match"] == session.match:
            controls.ring_bell(table.game_id, bell.facts["rounds"])
