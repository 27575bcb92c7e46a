import numpy as np
import pytest
from PIL import Image

from game.cli.checking import check_path
from game.errors import ClewError
from game.formats.level_data import fingerprint
from game.formats.masks.mask_files import read_drawn_mask, read_mask
from game.formats.packs.pack import read_pack, user_packs
from game.maze.outlines import outline
from game.play.targets import file_stage

LEVEL = 'name = "One"\ndifficulty = 3\nseed = 1\n'


def level_file(folder, text):
    (folder / "level.toml").write_bytes(text.encode())
    return read_pack(folder).files[0]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (LEVEL + 'algoritm = "prim"', "algoritm: There is no such field. Did you mean 'algorithm'?"),
        (LEVEL + 'algorithm = "krusk"', "algorithm: There is no generator called 'krusk'. Did you mean 'kruskal'?"),
        (LEVEL + 'mechanics = ["key"]', "Did you mean 'keys'?"),
        (LEVEL + "bias = 30", "bias: It should be less than or equal to 1"),
        (LEVEL + 'size = "big"', "size: 'big' is not a size"),
        (LEVEL + 'mask = "hart"', "Did you mean 'heart'?"),
        (LEVEL + 'mask = "../secret.png"', "own folder"),
        (LEVEL + 'shape = "hex"\nalgorithm = "eller"', "These fit"),
        ('name = "One"\nseed = 1', "difficulty: This is missing"),
        ("My level\n" + LEVEL, "line 1"),
        ('name = "Map"\nmap = "######\\n#SAEa#\\n######"', "can't be won: there is no way past its keys"),
        ('name = "Map"\nmap = "######\\n#S.AE#\\n######"', "map: Line 2, column 4: draw both key 'a' and its door"),
        ('name = "Map"\nmap = "######\\n#S.^E#\\n######"', "Line 2, column 4: the gate '^' points at a wall"),
        ('name = "Map"\nmap = "######\\n#S.QE#\\n######"', "and the items"),
        ("name = “One”", "straight quotes"),
        ('name = "Map"\nmap = """\n#SE#', "Close the drawing"),
        (LEVEL + 'bias = "lots"', "bias: It should be a number"),
        ('name = "Map"\nmap = "######\\n#S.!E#\\n######"', "a gate goes where a wall could be"),
        ('name = "Map"\nmap = "######\\n#S.E$#\\n######"', "treasure can't be fetched"),
        ("a = " + "[" * 5000, "nested too deeply"),
    ],
)
def test_check_names_the_file_the_field_and_the_fix(tmp_path, text, words):
    (tmp_path / "bad.toml").write_text(text, "utf-8")
    (tmp_path / "good.toml").write_text(LEVEL)
    reports, (problem,) = check_path(tmp_path)
    assert "bad.toml" in problem and words in problem
    assert reports[-1].id == "good" and reports[-1].winnable


@pytest.mark.parametrize(
    ("drawing", "words"),
    [
        ("#######|#S    #|#######", "no E, so the exit"),
        ("#######|# S  E#|#######", "Line 4, column 3: this letter"),
        ("#######|#S g E#|#######", "Line 4, column 4: this is one of 2 exits"),
    ],
)
def test_check_points_out_a_reading_that_may_not_be_meant(tmp_path, drawing, words):
    drawing = drawing.replace("|", "\n")
    for name, text in (("a.txt", f"\n\n{drawing}"), ("a.toml", f'name = "Map"\r\nmap = """\r\n{drawing}"""')):
        (tmp_path / name).write_text(text)
        (report,), problems = check_path(tmp_path / name)
        assert not problems and words in report.notes[0]


def test_no_level_in_the_packs_folder_is_passed_over(data):
    (data / "packs" / "mine").mkdir(parents=True)
    for name in ("loose.toml", "mine/1.toml", "mine/2.toml.txt"):
        (data / "packs" / name).write_text(LEVEL + 'mechanics = "fog, treasure"')
    reports, (problem,) = check_path(data / "packs")
    assert [report.id for report in reports] == ["packs/loose", "mine/1"] and "Rename it" in problem
    assert [(len(pack.files), len(pack.broken)) for pack in user_packs(data)] == [(1, 0), (1, 1)]


def test_a_level_reads_the_same_however_it_was_saved(tmp_path):
    clean = level_file(tmp_path, LEVEL + 'shape = "hex"\nsize = "6x5"\nmechanics = ["keys", "fog"]')
    messy = level_file(
        tmp_path,
        '\ufeff# Mine\r\n\r\nName = "One"\r\nDIFFICULTY = 3\r\nseed = 1\r\n'
        'shape = "Hex"\r\nsize = [6, 5]\r\nmechanics = ["Fog", "KEYS"]',
    )
    assert fingerprint(clean.stage().level) == fingerprint(messy.stage().level)


def test_editing_a_level_starts_a_fresh_table_but_renaming_it_doesnt(tmp_path):
    original, renamed, reseeded = (
        level_file(tmp_path, LEVEL.replace(*swap)).stage().fingerprint
        for swap in (("", ""), ("One", "Two"), ("= 1", "= 2"))
    )
    assert original == renamed != reseeded


@pytest.mark.parametrize(
    ("mode", "name"),
    [("1", "a.png"), ("L", "A.BMP"), ("P", "a.gif"), ("RGB", "a.tiff"), ("I;16", "a.png"), ("LA", "a.png")],
)
def test_a_picture_masks_its_dark_part(tmp_path, mode, name):
    heart = outline("heart")
    light = np.where(heart, 0, 255).astype(np.uint8)
    pictures = {
        "I;16": Image.fromarray(light.astype(np.uint16) * 257),
        "LA": Image.fromarray(np.dstack([light * 0, 255 - light])),
    }
    (pictures.get(mode) or Image.fromarray(light).convert(mode)).save(tmp_path / name)
    assert (read_mask(tmp_path / name) == heart).all()


@pytest.mark.parametrize("text", ["#.\n##", "# \r\n\r\n##\r\n", "An ell\n======\nX\nXx", "10\n11"])
def test_a_drawing_masks_what_is_drawn(text):
    assert read_drawn_mask(text).tolist() == [[True, False], [True, True]]


def test_a_file_that_is_no_picture_is_refused(tmp_path):
    (tmp_path / "a.png").write_text("hello")
    with pytest.raises(ClewError, match="not a picture"):
        read_mask(tmp_path / "a.png")


def test_a_changed_picture_is_noticed_and_is_decoded_only_to_build(tmp_path):
    text, picture = LEVEL + 'mask = "a.png"', tmp_path / "a.png"
    Image.new("1", (9, 9)).save(picture)
    good = level_file(tmp_path, text)
    assert good.stage().proven() and level_file(tmp_path, text).digest == good.digest
    picture.write_bytes(b"junk")
    broken = level_file(tmp_path, text)
    assert broken.digest != good.digest
    with pytest.raises(ClewError, match="mask: This is not a picture"):
        broken.stage()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('name = "Map"\nmap = "######\\n#.<SE#\\n######"', "shut away from the exit"),
        (LEVEL + 'size = "4x3"\nmechanics = { keys = 4 }', "keys = 4 was asked for"),
        ('name = "One"\ndifficulty = 0\nseed = 1\nfloors = 20', "Difficulty 0 was asked for"),
    ],
)
def test_check_notes_what_is_lawful_but_not_as_asked(tmp_path, text, words):
    (tmp_path / "a.toml").write_text(text)
    (report,), problems = check_path(tmp_path)
    assert not problems and any(words in note for note in report.notes)


def drawn(folder, rows, more=""):
    (folder / "a.toml").write_text(f'# Mine\nname = "Map"\nmap = """\n{rows.replace("|", chr(10))}\n"""\n{more}')
    return file_stage(folder / "a.toml")


@pytest.mark.parametrize(
    ("in_gap", "on_cell"),
    [
        ("#########|#a S A E#|#########", "#########|#a S A E#|#########"),
        ("#########|#a SA  E#|#########", "#########|#a S A E#|#########"),
        ("#########|#a S  AE#|#########", "#########|#a S A E#|#########"),
        ("#######|#a S  #|###A###|#E    #|#######", "#######|#a S  #|### ###|#E A  #|#######"),
        ("+-+-+-+|!a S  !|+-+A+-+|!E    !|+-+-+-+", "#######|#a S  #|### ###|#E A  #|#######"),
    ],
)
def test_a_door_in_a_gap_stands_on_the_cell_beside_it(tmp_path, in_gap, on_cell):
    rows = in_gap.replace("|", "\n").replace("!", "|")
    (tmp_path / "b.toml").write_text(f'name = "Map"\nmap = """\n{rows}"""')
    stage = file_stage(tmp_path / "b.toml")
    assert stage.fingerprint == drawn(tmp_path, on_cell).fingerprint and not stage.shortfalls


def test_tiles_can_be_asked_for(tmp_path):
    stage = drawn(tmp_path, "#########|#a SA  E#|#########", "tiles = true")
    assert (stage.level.maze.cells, stage.shortfalls) == (7, ())


def test_one_key_opens_two_doors(tmp_path):
    assert drawn(tmp_path, "###########|#S a A A E#|###########").proof.par == 4


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("#######|#G S E#|#######", "Line 5, column 2: this is one of 2 exits"),
        ("#######|#S    #|# #   #|#    E#|#######", "Line 6, column 5: this corner has no post"),
        ("#########|#a SA$ E#|#########", "Line 5, column 5: this door has no free cell"),
        ("#####|#S#E#|#####", "Line 5, column 4: this exit is walled off"),
    ],
)
def test_a_doubt_about_a_map_goes_with_its_stage(tmp_path, rows, words):
    (doubt,) = drawn(tmp_path, rows).shortfalls
    assert words in doubt


def test_a_row_of_floor_before_a_road_is_no_deep_key(tmp_path):
    assert drawn(tmp_path, "S" + "." * 300 + "=E").level.maze.cells == 303
