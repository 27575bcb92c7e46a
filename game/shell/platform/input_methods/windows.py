"""Windows' input methods, through its Input Method Manager."""

import ctypes
from ctypes import wintypes
from typing import Any

from game.graphics.rect import Rect
from game.shell.platform.input_methods.base import InputMethod


class _CompositionForm(ctypes.Structure):
    _fields_ = (("style", wintypes.DWORD), ("point", wintypes.POINT), ("area", wintypes.RECT))


class WindowsInputMethod(InputMethod):
    """Windows shows what is unfinished, and keeps the keys that it uses from pyglet."""

    _NO_CONTEXT, _DEFAULT_CONTEXT = 0, 0x10  # 0 and IACE_DEFAULT
    _AT_POINT = 2  # CFS_POINT

    def __init__(self, window: Any) -> None:
        super().__init__(window)
        self._imm = vars(ctypes)["WinDLL"]("imm32")
        self._imm.ImmGetContext.restype = wintypes.HANDLE

    @property
    def _handle(self) -> wintypes.HWND:
        return wintypes.HWND(self._window._hwnd)

    def turn_on(self) -> None:
        self._imm.ImmAssociateContextEx(self._handle, None, self._DEFAULT_CONTEXT)

    def turn_off(self) -> None:
        self._imm.ImmAssociateContextEx(self._handle, None, self._NO_CONTEXT)

    def follow(self, caret: Rect) -> None:
        if context := wintypes.HANDLE(self._imm.ImmGetContext(self._handle)):
            form = _CompositionForm(self._AT_POINT, wintypes.POINT(int(caret.right), int(caret.y)))
            self._imm.ImmSetCompositionWindow(context, ctypes.byref(form))
            self._imm.ImmReleaseContext(self._handle, context)
