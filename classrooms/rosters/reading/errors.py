"""Every way in which reading a roster can fail."""

from .results import Column, Message


class RosterError(Exception):
    def __init__(self, template: str, **params: object) -> None:
        self.message = Message(template, params)
        super().__init__(str(self.message))


class NotARoster(RosterError):
    """The file was understood, and lists no students."""


class PastLimit(RosterError):
    """The file is larger than a stated limit."""


class Unreadable(RosterError):
    """The file is damaged, locked, or in a format that is not read."""


class Ambiguous(RosterError):
    """The instructor must say what the columns hold. `columns` carries the best guess at each."""

    def __init__(self, template: str, columns: tuple[Column, ...], **params: object) -> None:
        super().__init__(template, **params)
        self.columns = columns
