"""A request that was turned down and changed nothing."""

from django.utils.translation import gettext

from games.engine import Refusal


class Refused(Exception):
    """`status` is the HTTP status, which sockets use too. `detail` is a sentence for a person."""

    def __init__(self, status: int, detail: str, **more: object) -> None:
        super().__init__(detail)
        self.status = status
        self.detail = detail
        self.more = more

    @classmethod
    def by_rules(cls, refusal: Refusal) -> "Refused":
        return cls(400, f"{gettext(refusal.why.value) % refusal.facts}.", why=refusal.why.name.lower())
