"""One JSON object a line, or plain words when a person is watching the terminal."""

import json
import logging
import sys
from datetime import UTC, datetime

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "color_message", "websocket"}


def _fields(record: logging.LogRecord) -> dict[str, object]:
    return {name: value for name, value in vars(record).items() if name not in _STANDARD}


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "message": record.getMessage().strip(),
            **_fields(record),
        }
        if record.exc_info:
            line["error"] = self.formatException(record.exc_info)
        return json.dumps(line, default=str)


class PlainLines(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        details = "".join(f"\n  {name}: {value}" for name, value in _fields(record).items())
        return record.getMessage() + details


def configure_logs(level: str) -> None:
    """For a process that is ours alone."""
    # Libraries stay at WARNING: below it they log frames, and frames hold tokens and cards.
    logging.basicConfig(level=logging.WARNING, handlers=[_handler()], force=True)
    logging.getLogger("uvicorn.error").setLevel(logging.WARNING)
    logging.getLogger("uvicorn.error").addFilter(_is_no_clients_fault)
    logging.captureWarnings(True)
    configure_own_log(level)


def configure_own_log(level: str) -> None:
    """Leaves the handlers to a host program that has set any."""
    log = logging.getLogger("bussa")
    log.setLevel(level.upper())
    if not log.hasHandlers():
        log.addHandler(_handler())


def _handler() -> logging.Handler:
    handler = logging.StreamHandler(sys.stdout)
    handler.setFormatter(PlainLines() if sys.stdout.isatty() else JsonLines())
    return handler


def _is_no_clients_fault(record: logging.LogRecord) -> bool:
    """uvicorn would let any client fill the log with tracebacks, by frames that are not UTF-8."""
    return not record.getMessage().startswith("Invalid UTF-8")
