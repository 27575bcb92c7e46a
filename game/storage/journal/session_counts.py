"""Counts that several windows can add to at once. Each session has a figure of its own, which only rises."""

import uuid
from collections.abc import Iterable

from game.formats.records import Count, Line

SessionCounts = dict[Line, Count]  # by the id of a session, which is one visit to a level


def new_session() -> str:
    return uuid.uuid4().hex[:12]


def merge_counts(copies: Iterable[SessionCounts]) -> SessionCounts:
    merged: SessionCounts = {}
    for counts in copies:
        for session, count in counts.items():
            merged[session] = max(count, merged.get(session, 0))
    return merged
