"""Cash that moves between a company and the pool."""

from enum import StrEnum

from msgspec import Struct

from games.engine.board import Region


class Reason(StrEnum):
    REROLL = "reroll"
    LAUNCH = "launch"
    OPERATE = "operate"
    TAKEOVER = "takeover"
    VALUE_INNOVATION = "value_innovation"
    EXIT = "exit"
    EARLY_EXIT = "early_exit"
    ALIGNMENT = "alignment"
    ZONE = "zone"


class Payment(Struct, frozen=True):
    seat: int
    reason: Reason
    amount: int  # never 0; negative when the company pays
    cells: Region = 0  # for an alignment, the products that it counted
    zone: int | None = None  # its place in the set-up's zones
