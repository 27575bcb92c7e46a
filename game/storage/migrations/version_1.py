"""Format 1 to format 2, as plain JSON values.

Format 1 knew a level by its file or its recipe. Format 2 knows it by its content, which a scores file doesn't hold,
so that is found in the result's replay or in the released campaign.
"""

import hashlib
import json
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.errors import ClewError
from game.formats.files import read_up_to
from game.formats.level_data import LevelData, fingerprint
from game.language import tr
from game.storage.migrations.doors import has_doors_and_minotaur, level_of
from game.storage.migrations.levels import MISSHAPEN, Json, upgrade_state
from game.storage.migrations.released import EDITION, released_level, released_levels

_UNKNOWN = "-unknown"  # ends a stand-in for a fingerprint
_LARGEST_REPLAY = 32_000_000  # bytes


def upgrade(document: Json, folder: Path | None) -> Json:
    if document["kind"] == "scores":
        _upgrade_scores(document, folder)
    elif document["kind"] == "settings":
        _upgrade_settings(document)
    else:
        _upgrade_staged(document, folder)
    return {**document, "version": 2}


def _stand_in(facts: object) -> str:
    """A stand-in fingerprint for a level that can't be found, so that its results still get their own table."""
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:12] + _UNKNOWN


def is_stand_in(content: str) -> bool:
    return content.endswith(_UNKNOWN)


def _fingerprint(level: Json) -> str:
    try:
        return fingerprint(LevelData.model_validate(level).level())
    except ValueError:
        return _stand_in(level)


def _table(board: Json, content: str) -> Json:
    table = {"mode": board["mode"], "fingerprint": content}
    if board["mode"] == "daily":
        table["day"] = board["level"].removeprefix("daily-")
    elif board["mode"] == "endless":
        table.update(seed=board["edition"], depth=board["depth"])
    return table


def _upgrade_result(result: Json, content: str) -> None:
    board = result.pop("board")
    finished = datetime.fromisoformat(result["finished"]).astimezone()  # a streak goes by the player's own date
    result.update(table=_table(board, content), label=board["level"], name=board["name"])
    result.update(edition=EDITION, finished=finished.isoformat())


def _upgrade_settings(settings: Json) -> None:
    # Format 1 kept one list for all players. Only the current one gets it, so nobody misses an explanation.
    settings["rules_met"] = {settings.get("player", "Player"): settings.get("rules_met", [])}


def _upgrade_staged(document: Json, folder: Path | None) -> None:
    level = level_of(document, folder)
    card, old_level = document.pop("card"), document["level"]
    board = card.pop("board")
    label = "" if board["mode"] == "custom" else board["level"]
    document.update(card, name=board["name"], label=label, level=level)
    if document["kind"] == "replay":
        if document["result"]["board"] != board:
            raise ClewError(tr("The replay doesn't add up: its result is for another level."))
        _upgrade_result(document["result"], _fingerprint(document["level"]))
    elif document["kind"] == "save":
        state, actions = document["state"], document["log"]["actions"]
        state["own"], state["caught"] = upgrade_state(old_level, state["own"], state["caught"])
        state["millis"] = document.pop("millis")
        document["table"] = _table(board, _fingerprint(document["level"]))
        document["hint_showing"] = "whole" if actions.endswith("hh") else "few" if actions.endswith("h") else ""


def _level_in_replay(result: Json, folder: Path | None) -> Json | None:
    if folder is None or not re.fullmatch(r"[0-9a-f]{32}", result["id"]):
        return None
    for replays in (folder / "replays", folder / "backup" / "replays"):
        with suppress(OSError, *MISSHAPEN):
            replay = json.loads(read_up_to(replays / f"{result['id']}.json", _LARGEST_REPLAY))
            return level_of(replay, folder) if replay["version"] == 1 else dict(replay["level"])
    return None


def _find_level(results: list[Json], folder: Path | None) -> Json | None:
    """Find the level that these results share, in their replays or in the released campaign."""
    board = results[0]["board"]
    released = released_levels().get(board["level"]) if board["mode"] == "campaign" else None
    if not released or released["edition"] != board["edition"]:
        for result in results:
            if found := _level_in_replay(result, folder):
                return found
    return released_level(board["level"]) if released else None


def _upgrade_scores(scores: Json, folder: Path | None) -> None:
    by_board: dict[tuple[str, str, str], list[Json]] = {}
    for result in scores.get("results", []):
        board = result["board"]
        by_board.setdefault((board["mode"], board["level"], board["edition"]), []).append(result)
    for (_, label, edition), results in by_board.items():
        level = _find_level(results, folder)
        shared = _fingerprint(level) if level else _stand_in([label, edition])
        goes_by_moves = level is not None and has_doors_and_minotaur(level)
        for result in results:
            own = _level_in_replay(result, folder) if goes_by_moves else None
            _upgrade_result(result, _fingerprint(own) if own else shared)
