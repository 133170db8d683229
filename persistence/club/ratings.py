"""Each person's rating, and every change to it."""

from typing import Any

from sqlalchemy import Connection, select

from domain.club.rating import NEWCOMER, Skill, after_match, is_provisional, rating_of
from persistence.queries import Page, page_of, upsert
from persistence.records import Entry
from persistence.tables import people, rating_changes, ratings

CHANGES_SHOWN = 200

_UNRATED = {
    **NEWCOMER._asdict(),
    "rating": rating_of(NEWCOMER),
    "wins": 0,
    "losses": 0,
    "opponents": 0,
    "established": False,
}
_LADDER = select(ratings).order_by(
    ratings.c.established.desc(), ratings.c.rating.desc(), ratings.c.person_id.desc()
)


def change(
    connection: Connection, entry: Entry, winner: str, loser: str, is_first_meeting: bool
) -> None:
    """The caller has locked both people."""
    before = [of_person(connection, person_id) for person_id in (winner, loser)]
    skills = after_match(*(Skill(row["mu"], row["sigma"]) for row in before))
    seats = [seat.person_id for seat in entry.seats]
    for old, skill, result in zip(before, skills, ("wins", "losses"), strict=True):
        number, opponents = old["wins"] + old["losses"] + 1, old["opponents"] + is_first_meeting
        new = {
            **skill._asdict(),
            "rating": rating_of(skill),
            result: old[result] + 1,
            "opponents": opponents,
            "established": not is_provisional(number, opponents),
        }
        storing = upsert(connection, ratings).values({**old, **new})
        connection.execute(storing.on_conflict_do_update(index_elements=["person_id"], set_=new))
        connection.execute(
            rating_changes.insert().values(
                match_id=entry.setup.match_id,
                seat=seats.index(old["person_id"]),
                person_id=old["person_id"],
                number=number,
                made_at=entry.change.made_at,
                rating_before=old["rating"],
                rating_after=new["rating"],
            )
        )


def of_person(connection: Connection, person_id: str) -> dict[str, Any]:
    row = connection.execute(select(ratings).where(ratings.c.person_id == person_id)).first()
    return row._asdict() if row else {"person_id": person_id, **_UNRATED}


def ladder(connection: Connection, page: int) -> Page:
    rows, more = page_of(connection, _LADDER, page)  # a join would be paid for the skipped rows too
    listed = people.c.id.in_([row["person_id"] for row in rows])
    names = dict(connection.execute(select(people.c.id, people.c.name).where(listed)).all())
    return Page(
        [{**row, "name": names[row["person_id"]]} for row in rows if row["person_id"] in names],
        more,
    )


def history(connection: Connection, person_id: str) -> list[dict[str, Any]]:
    """Oldest first."""
    latest = (
        select(rating_changes.c.made_at.label("at"), rating_changes.c.rating_after.label("rating"))
        .where(rating_changes.c.person_id == person_id)
        .order_by(rating_changes.c.number.desc())
        .limit(CHANGES_SHOWN)
    )
    return [row._asdict() for row in reversed(connection.execute(latest).all())]


def changes_in(connection: Connection, match_id: int) -> list[dict[str, Any]]:
    query = select(
        rating_changes.c.seat,
        rating_changes.c.rating_before.label("before"),
        rating_changes.c.rating_after.label("after"),
    ).where(rating_changes.c.match_id == match_id)
    return [row._asdict() for row in connection.execute(query.order_by(rating_changes.c.seat))]
