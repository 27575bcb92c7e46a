"""Opens documents for the editor, and adds them to packs. These may be slow, so call them off the drawing thread."""

from pathlib import Path

from game.editor.document import EditorDocument
from game.formats.importing.options import NO_OPTIONS, ReadOptions
from game.formats.levels.saving import stage_bytes
from game.formats.maps.reader import Note
from game.formats.packs.editing import add_level
from game.formats.packs.pack import Pack
from game.formats.stage import Stage
from game.formats.toml_editing import change_fields
from game.making.boards.board import Board
from game.maze.shapes import make_shape
from game.play.targets import open_target
from game.rules.size_limits import only_playable
from game.storage.store import Store

USUAL_SHAPE = make_shape("square", (7, 7))


def blank_document(store: Store) -> EditorDocument:
    return EditorDocument(Board.blank(USUAL_SHAPE), store=store)


def document_for(store: Store, stage: Stage, path: Path | None = None) -> EditorDocument:
    """Open a stage.

    A level file resumes its latest draft, with its pins and unsaved changes, unless the file has changed.
    """
    fresh = EditorDocument.copy_of(stage, store, path)
    for draft_id, draft in store.drafts.all().items() if fresh.path else ():
        if (draft.path, draft.digest) == (str(fresh.path), fresh.digest):
            document = EditorDocument.reopen(store, draft_id)
            # The same file can give another level, if its pack's theme or its mask has been changed.
            if not document.is_saved or (document.words, document.stage().fingerprint) == (
                fresh.words,
                stage.fingerprint,
            ):
                return document
    return fresh


@only_playable()
def document_for_target(
    store: Store, target: str, note: Note = lambda _: None, choices: ReadOptions = NO_OPTIONS
) -> EditorDocument:
    return document_for(store, open_target(target, note, choices), Path(target))


def add_to_pack(document: EditorDocument, pack: Pack) -> Path:
    """Save the level into a pack. It follows the pack's theme from then on, unless its own theme is different."""
    path = add_level(pack, document.words.name, stage_bytes(document.stage()).decode())
    change_fields(path, {"theme": None})  # Saving writes the theme again if it differs from the pack's.
    return document.save(path, overwrite=True)
