"""A session's settings, and the game record that each of its tables begins from."""

from collections.abc import Iterable
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Instructor
from classrooms.joining.codes import SESSION_CODE_LENGTH, new_code
from classrooms.live.nudges import nudge
from classrooms.models import Course, Session, Status, Teaming
from classrooms.room import Room
from games.bots import DEFAULT_BOT
from games.engine import BrokenRecord, Record, begin, read_setup
from games.refused import Refused
from scenarios import records, shelf
from scenarios.copies import keep_copy
from scenarios.formats import DEFAULT_ROUNDS

# Fixed once games exist, so that every table of a session plays the same game.
GAME_SETTINGS = (
    *("scenario_id", "rules", "companies", "rounds", "placed", "options", "dice", "bot"),
    *("section", "team_size", "teaming", "seat_order", "turn_seconds"),
)
ROOM_SETTINGS = ("name", "decision_mode", "closes_at", "locked", "hide_names", "featured_table")


def starting_record(session: Session) -> Record:
    return records.starting_record(
        session.played_scenario,
        rules=session.rules,
        companies=session.companies,
        rounds=session.rounds,
        placed=session.placed,
        options=session.options,
    )


def usual_teaming(course: Course) -> Teaming:
    return Teaming.ROSTER if course.roster.exclude(team="").exists() else Teaming.RANDOM


def with_scenario(instructor: Instructor, settings: dict[str, Any]) -> dict[str, Any]:
    """Takes a copy of the scenario that `settings` name. It decides whatever they leave open."""
    if "scenario" not in settings:
        return settings
    slug = (settings := dict(settings)).pop("scenario")
    if not slug:
        return {**settings, "scenario_id": None}
    found = shelf.find(instructor, slug)
    if found is None:
        raise Refused(400, _("There is no scenario “%s”.") % slug[:60])
    usual = records.usual_settings(found.scenario, settings.get("companies"))
    if "opening" in (options := settings.get("options", {})):
        usual["placed"] = False
    copy = keep_copy(slug, found.scenario)
    return {**usual, **settings, "options": {**usual["options"], **options}, "scenario_id": copy}


@transaction.atomic
def create_session(course: Course, settings: dict[str, Any]) -> Session:
    if course.archived_at:
        raise Refused(409, _("This course is archived. Restore it to add a session."))
    session = Session(course=course, **{"rounds": DEFAULT_ROUNDS, "bot": DEFAULT_BOT, **settings})
    _check(session, settings)
    while not session.code or Session.objects.filter(code=session.code).exists():
        session.code = new_code(SESSION_CODE_LENGTH)
    session.save(force_insert=True)
    return session


def copy_session(session: Session, course: Course, name: str, **changes: Any) -> Session:
    """The same settings in a new lobby, with new dice and no students. Homework gets as long as it had before."""
    settings = {field: getattr(session, field) for field in (*GAME_SETTINGS, "decision_mode", "hide_names")}
    if session.closes_at:
        settings["closes_at"] = timezone.now() + abs(session.closes_at - session.created_at)
    if course != session.course:
        settings["section"] = ""
    return create_session(course, {**settings, "name": name, **changes})


def change_settings(room: Room, settings: dict[str, Any]) -> None:
    session = room.session
    changed = {field: value for field, value in settings.items() if getattr(session, field) != value}
    if session.status != Status.LOBBY:
        fixed = [field for field in changed if field in GAME_SETTINGS]
        if "closes_at" in changed and None in (session.closes_at, changed["closes_at"]):
            fixed.append("closes_at")
        if fixed:
            raise Refused(
                409, _("The session has started, so this can no longer change: %s.") % _named(fixed)
            )
    for field, value in changed.items():
        setattr(session, field, value)
    _check(session, changed)
    session.save()
    if "locked" in changed:
        room.log("door", _("Locked the door") if changed.pop("locked") else _("Unlocked the door"))
    if changed:
        room.log("settings", _("Changed %s") % _named(changed))
        nudge(session.id)


def _named(fields: Iterable[str]) -> str:
    return ", ".join(field.removesuffix("_id").replace("_", " ") for field in fields)


def require_clock_fits(session: Session, seconds: int | None) -> None:
    if seconds and session.is_homework:
        raise Refused(
            400, _("Homework has no turn clock: it would play each team's game while they are away.")
        )


def _check(session: Session, settings: dict[str, Any]) -> None:
    require_clock_fits(session, session.turn_seconds)
    if settings.get("closes_at") and settings["closes_at"] <= timezone.now():
        raise Refused(400, _("The deadline has already passed."))
    try:
        state = begin(read_setup(starting_record(session)))
    except BrokenRecord as fault:
        raise Refused(400, _("These settings make no game: %s.") % fault) from None
    if state.ending:
        raise Refused(400, _("The starting cash does not pay for a single launch."))
