"""Make the environment, then start the game, run the tests or build a bundle. It needs only Python.

python run.py          the game; any further words go to the clew command
python run.py test     the tests, on up to four cores; any further words go to pytest
python run.py quick    the tests that need no window and are not marked slow
python run.py bundle   a folder that runs with no Python, in dist/ or in a folder that is named
"""

import ctypes.util
import hashlib
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
DEBIAN_PACKAGES = [
    "xvfb",
    "xdotool",
    "libgl1",
    "libglx-mesa0",
    "libgl1-mesa-dri",
    "libglu1-mesa",
    "libegl1",
    "fontconfig",
]
DEBIAN_FONTS = ["fontconfig", "fonts-noto-core", "fonts-wqy-microhei"]
QUICK_TESTS = "not window and not slow"
IN_PARALLEL = ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]
TESTED_LANGUAGES = ["zh-cn", "he", "ar", "hi", "th"]


def call(*command: "str | Path") -> None:
    if subprocess.call(command, stdout=sys.stderr):
        sys.exit(f"This step failed: {' '.join(map(str, command))}")


def install(extras: str) -> None:
    """Once, and again only when the requirements change."""
    requirements = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    stamp = ENVIRONMENT / f"installed-{hashlib.sha256(requirements + f'{extras}{ROOT}'.encode()).hexdigest()[:12]}"
    if stamp.exists():
        return
    print("Setting up .venv. This happens once, and takes a minute or two.", file=sys.stderr)
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    call(*pip, "--constraint", ROOT / "constraints.txt", "--editable", f"{ROOT}{extras}")
    stamp.touch()


def apt_install(packages: "list[str]") -> None:
    apt = [*(["sudo"] if os.geteuid() else []), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    call(*apt, "update")
    call(*apt, "install", "--yes", *packages)


def install_window_tools() -> None:
    has_programs = shutil.which("Xvfb") and shutil.which("xdotool")
    if has_programs and all(map(ctypes.util.find_library, ("GL", "GLU", "GLX_mesa", "fontconfig"))):
        return
    if not shutil.which("apt-get"):
        sys.exit(
            "The window tests need Xvfb, xdotool and Mesa. Install them, or run: python run.py test -m 'not window'"
        )
    print(f"The window tests need Xvfb, xdotool and Mesa. Installing: {' '.join(DEBIAN_PACKAGES)}", file=sys.stderr)
    apt_install(DEBIAN_PACKAGES)


def has_font_for(language: str) -> bool:
    return bool(shutil.which("fc-list") and subprocess.check_output(["fc-list", f":lang={language}"]))


def install_fonts() -> None:
    """Windows and macOS come with theirs."""
    if shutil.which("apt-get") and not all(map(has_font_for, TESTED_LANGUAGES)):
        print(f"The tests need fonts for other scripts. Installing: {' '.join(DEBIAN_FONTS)}", file=sys.stderr)
        apt_install(DEBIAN_FONTS)


def main(words: "list[str]") -> int:
    if not (3, 11) <= sys.version_info[:2] <= (3, 13):
        sys.exit(f"Clew needs Python 3.11 to 3.13. With uv, this fetches one: uv tool install --python 3.13 {ROOT}")
    if sysconfig.get_platform() == "win-arm64":
        sys.exit(
            "Some of Clew's libraries are not made for the ARM64 build of Python on Windows. Install the build called "
            "'Windows installer (64-bit)' from python.org, which Windows 11 on ARM also runs, and start Clew with that."
        )
    if words[:1] == ["bundle"]:
        install("[bundle]")
        environment = {**os.environ, "PYTHONPATH": str(ROOT)}
        return subprocess.call([PYTHON, "-m", "scripts.bundle", *words[1:]], env=environment)
    if words[:1] == ["quick"]:
        words = ["test", "-m", QUICK_TESTS, *words[1:]]
    if words[:1] != ["test"]:
        install("")
        return subprocess.call([PYTHON, "-m", "game", *words])
    if "not window" not in words and QUICK_TESTS not in words:
        install_window_tools()
    install_fonts()
    install("[test,lint]")
    return subprocess.call([PYTHON, "-m", "pytest", *IN_PARALLEL, *words[1:]], cwd=ROOT)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
