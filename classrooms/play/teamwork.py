"""What a team does apart from moving: its name, Focus, proposals, chat, journal and answers."""

from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404
from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms.access import Place
from classrooms.live.nudges import nudge
from classrooms.models import Answer, ChatMessage, Notice, Proposal, Status, Student, Team, Teaming
from classrooms.room import changing
from classrooms.sessions import seating, teams
from games.engine import legal
from games.models import Entry, Game
from games.records import position
from games.refused import Refused
from games.runtime.prepared import prepared

CHAT_MESSAGES_A_MINUTE = 30


def team_of(student: Student) -> Team:
    if student.team is None:
        raise Refused(409, _("You are not on a team yet."))
    return student.team


def game_of(student: Student) -> Game | None:
    seat = student.team and seating.seat_of(student.session, student.team)
    return seat.table.game if seat else None


def may_choose_team(student: Student) -> bool:
    session = student.session
    waiting = session.status == Status.LOBBY or (session.under_way and student.team_id is None)
    return session.teaming == Teaming.CHOSEN and waiting


def choose_team(student: Student, team_id: UUID | None, new_name: str) -> None:
    """Joins that team, or founds one."""
    with changing(student.session_id) as room:
        student.refresh_from_db()
        session = student.session = room.session
        if not may_choose_team(student):
            raise Refused(409, _("Your instructor sets the teams now."))
        team = session.teams.filter(id=team_id).first() if team_id else teams.new_team(session, new_name)
        if team is None:
            raise Refused(404, _("That team no longer exists."))
        if teams.enrolled(session).filter(team=team).exclude(id=student.id).count() >= session.team_size:
            raise Refused(409, _("That team is full."))
        seating.join_team(session, student, team)
        teams.drop_empty_teams(session)


def change_team(student: Student, name: str | None = None, focus: str | None = None) -> None:
    with changing(student.session_id) as room:
        room.require_not_ended()
        team = team_of(student)
        if name is not None:
            teams.rename_team(team, name)
        if focus is not None and focus != team.focus:
            game = game_of(student)
            team.focus = focus
            team.save(update_fields=["focus"])
            team.focus_changes.create(game=game, round=game.round if game else 1, area=focus)
            nudge(team.id)


@transaction.atomic
def propose(student: Student, action: str | None, note: str) -> None:
    """Shows teammates the move that a student favours. It never replaces a vote that still counts."""
    team, game = team_of(student), game_of(student)
    if game is None:
        raise Refused(409, _("Your game has not begun."))
    mine = Proposal.objects.filter(student=student)
    if mine.filter(game=game, entries=game.entry_count).exclude(closes_at=None).exists():
        return
    if action is None:
        mine.delete()
    elif action == "concede" or action in map(str, legal(position(game))):
        proposal = {"team": team, "game": game, "entries": game.entry_count, "action": action, "note": note}
        Proposal.objects.update_or_create(
            student=student, defaults={**proposal, "made_at": timezone.now(), "closes_at": None}
        )
    else:
        raise Refused(400, _("That move is not open now."))
    nudge(team.id)


def say(student: Student, text: str) -> None:
    team = team_of(student)
    recent = team.chat.filter(student=student, sent_at__gt=timezone.now() - timedelta(minutes=1))
    if recent.count() >= CHAT_MESSAGES_A_MINUTE:
        raise Refused(429, _("That is a lot of messages. Wait a moment."))
    ChatMessage.objects.create(team=team, student=student, text=text)
    nudge(team.id)


def write_note(place: Place, number: int, note: str) -> None:
    entries = Entry.objects.filter(
        game=place.game_id, number=number, seat=place.seat or 0, taken_back_at=None
    )
    if place.student is None or not entries.filter(made_at__gte=place.student.teamed_at).update(note=note):
        raise Refused(403, _("You give reasons only for your team's moves, from when you joined it."))
    nudge(place.student.team_id)


def open_notices(student: Student, game_id: UUID | None) -> list[Notice]:
    notices = _open_in(student.session_id)
    return [notice for notice in notices if notice.games is None or str(game_id) in notice.games]


@prepared
def _open_in(session_id: UUID) -> QuerySet[Notice]:
    return Notice.objects.filter(session=session_id, closed_at=None)


def answer(student: Student, notice_id: UUID, text: str) -> None:
    game = game_of(student)
    questions = [notice for notice in open_notices(student, game.id if game else None) if notice.is_question]
    question = next((notice for notice in questions if notice.id == notice_id), None)
    if question is None:
        raise Http404
    if question.choices and text not in question.choices:
        raise Refused(400, _("Choose one of the answers offered."))
    Answer.objects.update_or_create(notice=question, student=student, defaults={"text": text})
    nudge(student.id)
