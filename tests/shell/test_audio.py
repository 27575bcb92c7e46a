"""Sound."""


def test_sound_is_capped_and_a_failing_device_means_silence(pilot, monkeypatch):
    from game.shell.audio import Audio

    audio = Audio(pilot.window.settings)
    audio.is_working = True  # pyglet's silent driver stands in for a device
    for _ in range(20):
        audio.play("pickup")
    assert len(audio._voices) == 6 and audio.is_working
    monkeypatch.setattr("pyglet.media.Player.play", lambda _: 1 / 0)
    audio.play("pickup")
    assert not audio.is_working
    for voice in audio._voices:
        voice.delete()
