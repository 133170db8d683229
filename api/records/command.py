"""`bussa verify`: exits with 0 for a fair match, 1 for a tampered one, 2 for no record at all."""

import argparse
import json
import sys
from pathlib import Path

from pydantic import ValidationError

from api.bodies import explain
from api.records.schemas import Record
from domain.petrangola.audit import Discrepancy, audit
from domain.petrangola.rules import Rules
from domain.petrangola.seen import ShowdownEvent
from domain.petrangola.shuffle import commitment_to

_MOST_BYTES = 16 * 1024 * 1024


class NoRecord(Exception):
    pass


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a downloaded match, or - for standard input")


def run(args: argparse.Namespace) -> int:
    try:
        print("\n".join(_verified(_read(args.file))))
    except NoRecord as error:
        print(f"bussa: {args.file}: {error}", file=sys.stderr)
        return 2
    except Discrepancy as error:
        print(f"NOT VERIFIED: {error}.")
        return 1
    return 0


def _read(name: str) -> Record:
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
        if len(data) > _MOST_BYTES:
            raise NoRecord("over 16 MiB, which no match is.")
        fields = json.loads(data)  # takes UTF-16 and byte order marks too
    except OSError as error:
        raise NoRecord(f"{error.strerror}.") from None
    except (ValueError, RecursionError) as error:
        raise NoRecord(f"not JSON ({error}). Download the match from its replay.") from None
    if not isinstance(fields, dict) or fields.get("format") != "bussa-match":
        raise NoRecord("not a Bussa match. Download one from its replay.")
    if fields.get("format_version") != 1:
        raise NoRecord("written by a newer release. Upgrade Bussa to check it.")
    try:
        return Record.model_validate(fields, strict=True)
    except ValidationError as error:
        raise Discrepancy(explain(error.errors()).rstrip(".")) from None


def _verified(record: Record) -> list[str]:
    audit(Rules(**dict(record.rules)), [dict(event) for event in record.events])
    _check_witnessed(record)
    showdowns = [event for event in record.events if event["type"] == "showdown"]
    lines = [_hand_line(record, number, shown) for number, shown in enumerate(showdowns, start=1)]
    if sum(event["type"] == "deal" for event in record.events) > len(showdowns):
        lines.append(
            f"Hand {len(lines) + 1}: not checked. It was cut short, so its seed is secret."
        )
    if showdowns:
        lines.append("Verified: shown cards follow from the seeds, and lives from the rules.")
    else:
        lines.append("No hand was shown, so there is no shuffle to verify.")
    return [*lines, _unproved(record)]


def _check_witnessed(record: Record) -> None:
    """Holds for unshown hands too, or a record could be cut short and given another ending."""
    recorded, coming_hand = set(), 1
    for event in record.events:
        if event["type"] == "ready":
            recorded.add((coming_hand, event["seat"], event["commitment"], event["entropy"]))
        coming_hand += event["type"] == "deal"
    for seen in record.witnessed:
        if (seen.hand_number, seen.seat, seen.commitment, seen.entropy) not in recorded:
            raise Discrepancy(
                f"hand {seen.hand_number}: the record has no ready with the commitment and the "
                f"entropy that seat {seen.seat} saw and sent before the deal"
            )


def _hand_line(record: Record, number: int, showdown: ShowdownEvent) -> str:
    line = f"Hand {number}: verified, commitment {commitment_to(showdown['seed'])[:16]}"
    for seen in record.witnessed:
        if seen.hand_number == number:
            line += f", as seat {seen.seat} saw it before the deal"
    return line


def _unproved(record: Record) -> str:
    if any(event["type"] == "resign" for event in record.events):
        return (
            "Not checked: the players' names, and the resignation or timeout that decided the "
            "winner. No file can prove them."
        )
    return "Not checked: the players' names. No file can prove names or resignations."
