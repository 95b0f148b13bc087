"""What MkDocs warns of, as data."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager


class _Collector(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: dict[str, None] = {}

    def emit(self, record: logging.LogRecord) -> None:
        self.messages[record.getMessage()] = None


def _is_news(record: logging.LogRecord) -> bool:
    """MkDocs warns that a partial build has wrong navigation and search, which the ledger puts right."""
    return "'dirty' build" not in str(record.msg)


@contextmanager
def mkdocs_warnings() -> Iterator[dict[str, None]]:
    """An ordered set, which fills as the warnings come."""
    collector, logger = _Collector(), logging.getLogger("mkdocs")
    logging.getLogger("mkdocs.commands.build").addFilter(_is_news)
    logger.addHandler(collector)
    try:
        yield collector.messages
    finally:
        logger.removeHandler(collector)
