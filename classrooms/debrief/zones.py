"""For each hot zone: who was in it, who answered it, and what it paid."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import median

from django.utils.translation import gettext as _

from classrooms.debrief.played import Company, MetZone
from classrooms.debrief.slides import Bar, Question, Slide, ask, bar, bars, slide, team_bars
from classrooms.debrief.words import money, round_count, sentences, signed, spread, team_count, teams_of
from classrooms.models import Exposure, Session
from games.analysis.responses import Response

MEASURES = ["exposure", "response", "zone_money"]
Window = tuple[int, int | None]


def hot_zones(teams: Sequence[Company], session: Session) -> list[Slide]:
    met: dict[str, list[tuple[Company, MetZone]]] = defaultdict(list)
    for team in teams:
        for zone in team.zones:
            met[zone.key].append((team, zone))
    controls: dict[str, dict[int, Window]] = defaultdict(dict)
    drawn = Exposure.objects.filter(injection__session=session, treated=False)
    for row in drawn.select_related("table"):
        controls[str(row.injection_id)][row.table.number] = row.first_round, row.last_round
    slides = []
    for number, (key, treated) in enumerate(
        sorted(met.items(), key=lambda each: each[1][0][1].first_round), 1
    ):
        slides.append(_responses(f"zone-{number}", treated))
        windows = [(team, *controls[key][team.table]) for team in teams if team.table in controls[key]]
        control = [
            (team, team.profile.gain(first, last))
            for team, first, last in windows
            if first <= min(team.profile.rounds, first if last is None else last)
        ]
        if control:
            slides.append(_against_control(f"control-{number}", treated, control))
    return slides


def title_of(zone: MetZone) -> str:
    return _("Hot zone: %s") % zone.written["headline"] if zone.written.get("headline") else _("Hot zone")


def response_bar(label: str, response: Response) -> Bar:
    if response.rounds is None:
        answer = _("no answer")
    elif response.ahead:
        answer = _("answered ahead")
    else:
        answer = (
            _("answered in %s") % round_count(response.rounds) if response.rounds else _("answered at once")
        )
    tag = _("%(count)d exposed, %(answer)s") % {"count": response.exposure, "answer": answer}
    return bar(label, [max(0, response.money), min(0, response.money)], signed(response.money), tag)


def _responses(key: str, treated: list[tuple[Company, MetZone]]) -> Slide:
    teams = [team for team, _zone in treated]
    response = {(team.table, team.seat): zone.response for team, zone in treated}
    answers = [(team, zone.response) for team, zone in treated if zone.response.rounds is not None]
    total = sum(each.money for each in response.values())
    facts = {"teams": teams_of(len(answers), len(teams)), "money": money(abs(total))}
    if total < 0:
        headline = _("%(teams)s answered the zone, which cost the class %(money)s") % facts
    else:
        headline = _("%(teams)s answered the zone, which paid the class %(money)s") % facts
    exposed = sum(each.exposure > 0 for each in response.values())
    detail = [_("%s had products in it when the news came.") % teams_of(exposed, len(teams))]
    questions = []
    if answers:
        facts = {
            "rounds": round_count(median(each.rounds or 0 for _team, each in answers)),
            "ahead": team_count(sum(each.ahead for _team, each in answers)),
        }
        detail.append(_("The median answer took %(rounds)s; %(ahead)s moved before it began.") % facts)
        quick, first = min(answers, key=lambda pair: (pair[1].rounds, -pair[1].money))
        text = _("Nobody answered this news sooner than you. Was that move meant for it, and did it pay?")
        questions.append(ask(quick, text, first.number))
    if idle := [team for team, zone in treated if zone.response.rounds is None and zone.response.exposure]:
        text = _("You had products in the zone and made no move for it. Was that a choice, or the dice?")
        questions.append(ask(idle[0], text))
    chart = team_bars(
        teams,
        [(_("Won in the zone"), "green"), (_("Lost in the zone"), "red")],
        lambda team: response_bar(team.name, response[team.table, team.seat]),
    )
    return slide(key, title_of(treated[0][1]), headline, sentences(*detail), chart, MEASURES, questions)


def _against_control(
    key: str, treated: list[tuple[Company, MetZone]], control: list[tuple[Company, int]]
) -> Slide:
    def rows(found: list[tuple[Company, int, int]]) -> list[Bar]:
        ranked = sorted(found, key=lambda each: -each[1])
        return [bar(team.name, [gain - paid, paid], signed(gain)) for team, gain, paid in ranked]

    with_zone = [
        (team, team.profile.gain(zone.first_round, zone.last_round), zone.response.money)
        for team, zone in treated
    ]
    gains, others = [gain for _team, gain, _paid in with_zone], [gain for _team, gain in control]
    headline = _(
        "Over the zone's rounds, median cash changed by %(treated)s with it and %(control)s without"
    ) % {
        "treated": signed(median(gains)),
        "control": signed(median(others)),
    }
    detail = _("With it: %(treated)s. Without: %(control)s. In groups this small, a gap can be chance.") % {
        "treated": spread(gains),
        "control": spread(others),
    }
    chart = bars(
        [(_("All other payments"), "blue"), (_("The zone's payments"), "gold")],
        [
            (_("Treated: %s") % team_count(len(gains)), rows(with_zone)),
            (_("Control: %s") % team_count(len(others)), rows([(team, gain, 0) for team, gain in control])),
        ],
    )
    text = _("Did the zone add to what teams earned, or draw them away from something better?")
    question = Question(text=text, team="", link="")
    return slide(key, title_of(treated[0][1]), headline, detail, chart, ["control", "zone_money"], [question])
