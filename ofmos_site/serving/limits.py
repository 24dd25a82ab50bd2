"""How large a request may be. docs/limits.md states every limit."""

from django.utils.translation import gettext as _

from games.refused import Refused

MAX_BODY_BYTES = 1_000_000


def too_large() -> Refused:
    return Refused(413, _("A request is at most 1 MB."))
