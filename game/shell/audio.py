"""Sound effects and music. With no audio device there is silence, not an error."""

import logging
from functools import cache, cached_property

import pyglet
from pyglet.media.codecs.wave import WaveDecoder

from game.resources import ASSETS
from game.storage.settings import Settings

_VOICES = 6  # the most effects that can sound at once


@cache
def _load(name: str) -> pyglet.media.Source:
    path = ASSETS / "sounds" / f"{name}.wav"
    # Naming the decoder keeps pyglet from trying the system's, which would open the path by themselves.
    with path.open("rb") as file:
        return pyglet.media.load(str(path), file, streaming=False, decoder=WaveDecoder())


class Audio:
    def __init__(self, settings: Settings) -> None:
        self._voices: list[pyglet.media.Player] = []
        self._music: pyglet.media.Player | None = None
        self._track = ""
        self.configure(settings)

    @cached_property
    def is_working(self) -> bool:
        driver = pyglet.media.get_audio_driver()
        return driver is not None and "Silent" not in type(driver).__name__

    def configure(self, settings: Settings) -> None:
        self._sound_volume, self._music_volume = settings.sound_volume / 100, settings.music_volume / 100
        if self._music:
            self._music.volume = self._music_volume

    def _start(self, name: str, volume: float, loop: bool = False) -> pyglet.media.Player:
        sound = _load(name)  # a missing or damaged file is an error, unlike a missing device
        player = pyglet.media.Player()
        try:
            player.volume, player.loop = volume, loop
            player.queue(sound)
            player.play()
        except Exception:  # each driver fails in its own way when its device goes
            logging.getLogger(__name__).exception("Sound is off")
            self.is_working = False
        return player

    def play(self, name: str, loudness: float = 1) -> None:
        if self._sound_volume and self.is_working:
            if len(self._voices) == _VOICES:
                self._voices.pop(0).delete()
            self._voices.append(self._start(name, self._sound_volume * loudness))

    def play_music(self, track: str) -> None:
        if track != self._track and self.is_working:
            if self._music:
                self._music.delete()
            self._music, self._track = self._start(track, self._music_volume, loop=True), track
