# PyInstaller's recipe. It supplies Analysis, PYZ, EXE, COLLECT, BUNDLE and workpath.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

from scripts.bundle.contents import UNUSED_MODULES, is_unused, mended, own_bytecode, own_files
from scripts.bundle.dependencies import PROJECT, ROOT, needed, unwanted_modules

ICON = str(ROOT / "assets/icon.png")  # PyInstaller makes the .ico or the .icns from it

data = own_files() + own_bytecode(Path(workpath, "bytecode"))
# Fonts are found through the metadata of the packages that hold them.
for name in ("arcade", *(name for name in needed() if name.startswith("fontpkg-"))):
    data += copy_metadata(name)
    if name != "arcade":  # which has a hook of its own
        data += collect_data_files(name.replace("-", "_"))
data += collect_data_files("fpdf")

found = Analysis(
    [str(ROOT / "scripts/bundle/start.py")],
    pathex=[str(ROOT)],
    datas=data,
    module_collection_mode={"game": "py"},
    excludes=[*UNUSED_MODULES, *unwanted_modules()],
)
found.datas = [(mended(place), source, kind) for place, source, kind in found.datas if not is_unused(place)]
found.binaries = [(place, source, kind) for place, source, kind in found.binaries if not is_unused(place)]
if sys.platform == "linux":
    # The system's OpenGL driver needs the system's own C++ and X11 libraries, and would be given ours.
    found.exclude_system_libraries()
modules = PYZ(found.pure)


def program(name, console):
    icon = None if sys.platform == "linux" else ICON
    return EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)


if sys.platform == "win32":
    # A program there either always opens a console or can never print to one.
    programs = [program("Clew", console=False), program("clew-console", console=True)]
else:
    programs = [program("clew", console=sys.platform == "linux")]
folder = COLLECT(*programs, found.binaries, found.datas, name="Clew", upx=False)

if sys.platform == "darwin":
    details = {"NSHighResolutionCapable": True, "LSApplicationCategoryType": "public.app-category.puzzle-games"}
    BUNDLE(folder, name="Clew.app", icon=ICON, version=PROJECT["version"], info_plist=details)
