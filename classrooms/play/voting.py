"""Team votes.

A vote closes when more than half of those present agree, when all of them have voted, or `VOTE_SECONDS` after
its first vote. The move with most votes is made. In a tie the round's captain decides if they voted for one
of the tied moves; otherwise the one proposed first is made. Conceding takes more than half of those present,
since it can be proposed out of turn, when nobody can vote for anything else.
"""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from classrooms.live import presence
from classrooms.live.nudges import nudge
from classrooms.models import Proposal, Seat, Student, VoteKey
from classrooms.play.captains import captain, member_ids
from games import writes
from games.models import Game
from games.refused import Refused

VOTE_SECONDS = 20


def open_votes(game: Game, team_id: UUID | None) -> QuerySet[Proposal]:
    votes = Proposal.objects.filter(team=team_id, game=game, entries=game.entry_count).exclude(closes_at=None)
    return votes.order_by("made_at")


def is_repeat(game: Game, student: Student, key: str) -> bool:
    return VoteKey.objects.filter(student=student, game=game, key=key).exists()


def reopen(game: Game) -> None:
    """After a pause, a vote gets its whole time again."""
    Proposal.objects.filter(game=game).exclude(closes_at=None).update(closes_at=_closing_time(game))


def _closing_time(game: Game) -> datetime:
    usual = timezone.now() + timedelta(seconds=VOTE_SECONDS)
    # Ahead of the turn clock, whose bot would ignore the votes.
    return min(usual, game.deadline - timedelta(seconds=1)) if game.deadline else usual


def cast(game: Game, student: Student, attempt: writes.Attempt) -> None:
    """Counts a vote in a locked game, and makes the move if that settles it."""
    now = timezone.now()
    first = open_votes(game, student.team_id).first()
    vote: dict[str, object] = {
        "team_id": student.team_id,
        "game": game,
        "entries": game.entry_count,
        "made_at": now,
    }
    vote |= {"action": attempt.action, "note": attempt.note}
    vote["closes_at"] = first.closes_at if first else _closing_time(game)
    VoteKey.objects.create(student=student, game=game, key=attempt.key)
    Proposal.objects.update_or_create(student=student, defaults=vote)
    nudge(student.team_id)
    _settle(game, student.team_id, attempt)


def close_due_votes() -> None:
    due = Proposal.objects.filter(closes_at__lte=timezone.now(), game__paused_at=None)
    for game_id, team_id in set(due.values_list("game", "team")):
        with writes.locked(game_id) as game:
            seat = Seat.objects.filter(table__game=game, team=team_id).first()
            if seat and not game.paused_at:
                with suppress(Refused):  # the game has ended, or a bot has the seat
                    _settle(game, team_id, writes.Attempt(seat=seat.number, action="", version=game.version))
            due.filter(game=game, team=team_id).delete()
            nudge(team_id)


def _settle(game: Game, team_id: UUID | None, attempt: writes.Attempt) -> None:
    votes = list(open_votes(game, team_id))
    members = member_ids(team_id)
    present = presence.present(members) | {vote.student_id for vote in votes}
    counts = Counter(vote.action for vote in votes)
    if 2 * counts["concede"] <= len(present):
        del counts["concede"]
    if not counts:
        return
    most = max(counts.values())
    timed_out = any(vote.closes_at and vote.closes_at <= timezone.now() for vote in votes)
    if not (2 * most > len(present) or len(votes) >= len(present) or timed_out):
        return
    leading = [vote for vote in votes if counts[vote.action] == most]
    deciding = captain(members, present, game.round)
    winner = next((vote for vote in leading if vote.student_id == deciding), leading[0])
    note = next((vote.note for vote in [winner, *leading] if vote.action == winner.action and vote.note), "")
    if attempt.action != winner.action:
        attempt = replace(attempt, action=winner.action, player=str(winner.student_id), key="")
    attempt = replace(attempt, note=note)
    writes.append(game, writes.judge(game, attempt), attempt)
    writes.save(game)
    Proposal.objects.filter(id__in=[vote.id for vote in votes]).delete()
