"""Installing what is dropped on the window, and exporting a pack for a friend."""

from collections.abc import Callable
from pathlib import Path

from game.errors import ClewError
from game.formats.file_names import stem_from
from game.formats.packs.pack import Pack, read_pack
from game.formats.packs.sources import zip_packs
from game.language import tr, tr_count
from game.packs.mode import problem_with
from game.shell.dialogs.folders import PathNoticeView
from game.shell.dialogs.loading import LoadingView
from game.shell.dialogs.questions import NoticeView
from game.shell.screen import Screen
from game.storage.exports import export_file
from game.storage.installed_packs import Installed, install


def _installed_message(installed: list[Installed]) -> str:
    new = [pack for pack, is_new in installed if is_new]
    if len(new) > 1:
        return tr_count("{count} pack is installed.", "{count} packs are installed.", len(new))
    if new:
        return tr("{name} is installed.", name=new[0].name)
    return (
        tr("You already have {name}.", name=installed[0].pack.name)
        if len(installed) == 1
        else tr("You already have these packs.")
    )


def install_packs(view: Screen, sources: list[Path], view_of: Callable[[Path], Screen]) -> None:
    """Install each source, even if another is refused, and then show the first new pack."""
    installed, problems = list[Installed](), list[str]()

    def work() -> None:
        for source in sources:
            try:
                installed.extend(install(source, view.store.folder))
            except ClewError as error:
                problems.append(str(error))

    def done(_: None) -> None:
        after = view_of(max(installed, key=lambda each: each.is_new).pack.folder) if installed else view
        view.show(NoticeView(after, tr("This can't be installed"), " ".join(problems)) if problems else after)
        if installed:
            view.window.tell(_installed_message(installed))

    view.show(LoadingView(view, work, done))


def export_pack(view: Screen, shown: Pack) -> None:
    """Every level is checked, so that the author hears of a fault before a friend does."""
    verdicts: list[str] = []

    def work() -> Path:
        pack = read_pack(shown.folder)
        data = zip_packs([pack])
        for file in pack.files:
            verdicts.append(problem_with(file))
        return export_file(stem_from(pack.name, "pack"), ".zip", data)

    def done(path: Path) -> None:
        title, words = (
            tr("Ready to send"),
            tr("The pack is saved as {path}. A friend can drop it on their window to play it.", path=path),
        )
        if problem := next(filter(None, verdicts), ""):
            title, words = (
                tr("Saved, with a fault"),
                tr("The pack is saved as {path}, but a level can't be played. {problem}", path=path, problem=problem),
            )
        view.show(PathNoticeView(view, title, words, path))

    view.show(LoadingView(view, work, done, lambda: min(1, len(verdicts) / max(1, len(shown.files)))))
