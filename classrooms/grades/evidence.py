"""What the teams and students of a session did, gathered in a few queries."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from statistics import fmean
from uuid import UUID

import msgspec
from django.db.models import Count

from classrooms.courses.standings import marks_by_seat
from classrooms.debrief.reflections import questions_of
from classrooms.models import ChatMessage, Rating, Reflection, Seat, Session, Student, VoteKey
from classrooms.review.stored import current_reviews
from games.analysis.decisions import Decision
from games.models import Entry, MadeBy
from games.records import setup_of


@dataclass
class SeatPlay:
    """One team's game. A move is any entry but a first roll or a pass, which offer no choice."""

    last_entry_at: datetime
    over: bool
    awaits_review: bool
    beaten: float | None  # the percentage of its rivals; none if the game was stopped at once
    moves: int = 0
    own: set[int] = field(default_factory=set)  # the numbers of the moves that students made
    costs: list[float] = field(default_factory=list)  # of their decisions, in average board numbers


class Evidence:
    def __init__(self, session: Session, students: list[Student]) -> None:
        self.team_sizes = Counter(student.team_id for student in students)
        self.moves: Counter[str] = Counter()  # by an entry's `player`
        self._plays: dict[UUID | None, list[SeatPlay]] = defaultdict(list)
        self._read_games(session)

        votes = VoteKey.objects.filter(student__session=session)
        self.votes = Counter(dict(votes.values_list("student").annotate(Count("id"))))
        messages = ChatMessage.objects.filter(student__session=session)
        self.messages = Counter(dict(messages.values_list("student").annotate(Count("id"))))

        questions = questions_of(session)
        self.questions = len(questions)
        written = Reflection.objects.filter(student__session=session, question__in=questions)
        self.answers = Counter(written.values_list("student", flat=True))
        self.reflections_asked = session.show_reports or bool(self.answers)

        self.ratings: dict[UUID, list[int]] = defaultdict(list)
        given = Rating.objects.filter(rated__session=session, rater__removed_at=None)
        for rated, score in given.values_list("rated", "score"):
            self.ratings[rated].append(score)

    def plays_of(self, student: Student) -> list[SeatPlay]:
        """Their team's games, but for any that had ended before they came."""
        plays = self._plays[student.team_id] if student.team_id else []
        return [play for play in plays if not play.over or play.last_entry_at >= student.joined_at]

    def _read_games(self, session: Session) -> None:
        reviews = current_reviews().filter(game__table__session=session)
        decisions = dict(reviews.values_list("game", "result__decisions"))
        beaten = {seat.id: mark.score for seat, mark in marks_by_seat(session.tables.all())}
        seats = list(
            Seat.objects.filter(table__session=session).exclude(team=None).select_related("table__game")
        )
        plays: dict[tuple[UUID, int], SeatPlay] = {}
        for seat in seats:
            game = seat.table.game
            play = SeatPlay(
                game.last_entry_at, bool(game.ending), game.id not in decisions, beaten.get(seat.id)
            )
            plays[game.id, seat.number] = play
            self._plays[seat.team_id].append(play)

        entries = Entry.objects.filter(game__table__session=session, taken_back_at=None)
        moves = entries.exclude(action__startswith="roll").exclude(action__in=["pass", "stop"])
        for game_id, place, number, made_by, player in moves.values_list(
            "game", "seat", "number", "made_by", "player"
        ):
            if mover := plays.get((game_id, place)):
                mover.moves += 1
                if made_by == MadeBy.STUDENT:
                    mover.own.add(number)
                    self.moves[player] += 1

        for seat in seats:
            game = seat.table.game
            play, unit = plays[game.id, seat.number], fmean(setup_of(game).area_values) or 1
            judged = msgspec.convert(decisions.get(game.id) or [], list[Decision])
            play.costs = [decision.cost / unit for decision in judged if decision.number in play.own]
