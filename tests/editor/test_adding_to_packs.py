import pytest

from game.editor.opening import add_to_pack, blank_document, document_for_target
from game.formats.packs.editing import add_blank_level, new_pack, set_pack_field
from game.formats.packs.pack import read_pack


@pytest.mark.parametrize(("chosen", "shown"), [("garden", "tower"), ("marsh", "marsh")])
def test_an_added_level_follows_its_pack_unless_it_has_a_theme_of_its_own(open_store, data, chosen, shown):
    document, pack = blank_document(open_store()), new_pack(data, "Gift")
    document.set_details(theme=chosen)
    add_to_pack(document, pack)
    set_pack_field(pack, "theme", "tower")
    assert document.is_saved and [file.theme for file in read_pack(pack.folder).files] == [shown]


def test_a_saved_draft_does_not_undo_a_change_of_the_packs_theme(open_store, data):
    store, pack = open_store(), new_pack(data, "Gift")
    path = add_blank_level(pack, "Room")
    first = document_for_target(store, str(path))
    first.save()
    set_pack_field(pack, "theme", "tower")
    again = document_for_target(store, str(path))
    again.set_details(hint="Go east.")
    again.save()
    assert again.words.theme == "tower" and "theme" not in path.read_text()
