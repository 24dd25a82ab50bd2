"""The room as its staff see it, and as a projector or an observer does. Both are rebuilt from the database."""

from typing import TypedDict

from django.utils.translation import gettext as _

from classrooms.dashboard.boards import Board, boards_of
from classrooms.joining.reach import is_reached
from classrooms.live import presence
from classrooms.models import Answer, Seat, Session
from classrooms.sessions.seating import seat_name
from classrooms.sessions.teams import enrolled
from games.states import BoardState, epoch

LOG_SHOWN = 100
NOTICES_SHOWN = 20


class SeatRow(TypedDict):
    team: str | None
    name: str


class TableRow(TypedDict):
    number: int
    match: int
    game: str
    seats: list[SeatRow]


class TeamRow(TypedDict):
    id: str
    name: str
    focus: str


class StudentRow(TypedDict):
    id: str
    name: str
    team: str | None
    roster_entry: str | None
    present: bool
    tutorial_done: bool


class AnswerRow(TypedDict):
    name: str
    text: str


class NoticeRow(TypedDict):
    id: str
    text: str
    is_question: bool
    choices: list[str]
    open: bool
    answers: list[AnswerRow]


class LogRow(TypedDict):
    at: float | None
    by: str | None
    kind: str
    summary: str
    tables: list[int] | None


class PublicSession(TypedDict):
    name: str
    status: str
    scenario: str | None
    match: int
    locked: bool
    hide_names: bool
    featured_table: int | None
    closes_at: float | None


class StaffSession(PublicSession):
    companies: int
    team_size: int
    seat_order: str
    turn_seconds: int | None
    observer_key: str
    played_by_bots: bool


class Dashboard(TypedDict):
    session: StaffSession
    tables: list[TableRow]
    teams: list[TeamRow]
    students: list[StudentRow]
    notices: list[NoticeRow]
    log: list[LogRow]
    boards: dict[str, Board]
    reached: bool  # by a device other than the server's own computer


class PublicView(TypedDict):
    """No dice, journals, chat or zones that are not yet announced."""

    session: PublicSession
    student_count: int
    names: list[str]
    announcement: str | None
    tables: list[TableRow]
    boards: dict[str, BoardState]


def dashboard_of(session: Session) -> Dashboard:
    return Dashboard(
        session=StaffSession(
            **_public_session(session),
            companies=session.companies,
            team_size=session.team_size,
            seat_order=session.seat_order,
            turn_seconds=session.turn_seconds,
            observer_key=session.observer_key,
            played_by_bots=session.played_by_bots,
        ),
        tables=_tables(session, hide_names=False),
        teams=[
            TeamRow(id=str(id), name=name, focus=focus)
            for id, name, focus in session.teams.values_list("id", "name", "focus")
        ],
        students=_students(session),
        notices=_notices(session),
        log=log_of(session, LOG_SHOWN),
        boards=boards_of(session),
        reached=is_reached(),
    )


def public_view_of(session: Session) -> PublicView:
    names = list(enrolled(session).values_list("name", flat=True))
    announcement = session.notices.filter(closed_at=None, games__isnull=True).last()
    return PublicView(
        session=_public_session(session),
        student_count=len(names),
        names=[] if session.hide_names else names,
        announcement=announcement.text if announcement else None,
        tables=_tables(session, hide_names=session.hide_names),
        boards={**boards_of(session)},
    )


def log_of(session: Session, most: int | None = None) -> list[LogRow]:
    lines = session.interventions.select_related("instructor").defer("facts").order_by("-id")[:most]
    return [
        LogRow(
            at=epoch(line.made_at),
            by=str(line.instructor) if line.instructor else None,
            kind=line.kind,
            summary=line.summary,
            tables=line.tables,
        )
        for line in lines
    ]


def _public_session(session: Session) -> PublicSession:
    return PublicSession(
        name=session.name,
        status=session.status,
        scenario=session.scenario_id,
        match=session.match,
        locked=session.locked,
        hide_names=session.hide_names,
        featured_table=session.featured_table,
        closes_at=epoch(session.closes_at),
    )


def _tables(session: Session, *, hide_names: bool) -> list[TableRow]:
    tables: dict[int, TableRow] = {}
    seats = Seat.objects.filter(table__session=session).order_by("table__number", "number")
    columns = ("table__number", "table__match", "table__game", "number", "team", "team__name", "team__number")
    for number, match, game, seat, team, name, team_number in seats.values_list(*columns):
        table = tables.setdefault(number, TableRow(number=number, match=match, game=str(game), seats=[]))
        shown = _("Team %d") % team_number if team and hide_names else seat_name(name, seat)
        table["seats"].append(SeatRow(team=str(team) if team else None, name=shown))
    return list(tables.values())


def _students(session: Session) -> list[StudentRow]:
    rows = list(enrolled(session).values_list("id", "name", "team", "roster_entry", "tutorial_done_at"))
    present = presence.present(row[0] for row in rows)
    return [
        StudentRow(
            id=str(id),
            name=name,
            team=str(team) if team else None,
            roster_entry=str(entry) if entry else None,
            present=id in present,
            tutorial_done=tutorial is not None,
        )
        for id, name, team, entry, tutorial in rows
    ]


def _notices(session: Session) -> list[NoticeRow]:
    notices = {
        notice.id: NoticeRow(
            id=str(notice.id),
            text=notice.text,
            is_question=notice.is_question,
            choices=notice.choices,
            open=notice.closed_at is None,
            answers=[],
        )
        for notice in session.notices.order_by("-made_at")[:NOTICES_SHOWN]
    }
    answers = Answer.objects.filter(notice__in=notices).order_by("id")
    for notice_id, name, text in answers.values_list("notice", "student__name", "text"):
        notices[notice_id]["answers"].append(AnswerRow(name=name, text=text))
    return list(notices.values())
