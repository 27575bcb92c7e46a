"""Taking the values that failed validation out of a JSON document, so that the rest can be read."""

from typing import Any

from pydantic import ValidationError


def _holds(container: Any, key: str | int) -> bool:
    if isinstance(container, list):
        return isinstance(key, int) and key < len(container)
    return isinstance(container, dict) and key in container


def remove_bad_values(document: dict[str, Any], error: ValidationError) -> bool:
    """Remove the innermost value on each error's path. False if there was none to remove.

    An error at `("keys", "hint")` removes that one key. One at `("race_leads", 0, "share")`, where `share` is missing,
    removes the first lead.
    """
    doomed: dict[tuple[str | int, ...], Any] = {}  # each value's container, by the value's path
    for detail in error.errors(include_input=False, include_url=False):
        container, value, depth = None, document, 0
        for key in detail["loc"]:
            if not _holds(value, key):
                break
            container, value, depth = value, value[key], depth + 1  # type: ignore[index]
        if container is not None:
            doomed[detail["loc"][:depth]] = container
    # Later items go first, so that the earlier ones of a list keep their indexes.
    for path in sorted(doomed, reverse=True):
        del doomed[path][path[-1]]
    return bool(doomed)
