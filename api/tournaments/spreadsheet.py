"""The standings as CSV."""

import csv
import io
import re
from collections.abc import Iterable

from api.tournaments.schemas import TournamentStanding

_COLUMNS = ("place", "name", "points", "tie_break")
# Where a spreadsheet would see a formula begin. An Italian one starts a cell at each semicolon.
_FORMULA = re.compile(r"""(^|;)(?=[\s"]*[-=+@\uff1d\uff0b\uff0d\uff20])""")


def as_csv(standings: Iterable[TournamentStanding]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_COLUMNS)
    for row in standings:
        writer.writerow((row.place, _FORMULA.sub(r"\1'", row.name), row.points, row.tie_break))
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents
