"""Arrays that painting is made from: noise, colour and light."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import fft, ndimage

from .palette import channels

Field = NDArray[np.float64]
Rng = np.random.Generator


def rgb(colour: str) -> Field:
    return np.array(channels(colour)) / 255


def noise(rng: Rng, shape: tuple[int, int], grain: float | tuple[float, float]) -> Field:
    """Smooth noise with unit deviation. Blurring by Fourier transform makes it wrap at the edges."""
    spectrum = ndimage.fourier_gaussian(fft.fft2(rng.standard_normal(shape)), grain)
    field = fft.ifft2(spectrum).real
    return (field - field.mean()) / field.std()


def fractal(rng: Rng, shape: tuple[int, int], grain: float, octaves: int = 4) -> Field:
    field = sum(noise(rng, shape, grain / 2**octave) / 2**octave for octave in range(octaves))
    return field / np.std(field)


def ramp(field: Field, low: float, high: float) -> Field:
    share = np.clip((field - low) / (high - low), 0, 1)
    return share * share * (3 - 2 * share)


def blend(picture: Field, colour: str | Field, cover: Field) -> Field:
    paint = rgb(colour) if isinstance(colour, str) else colour
    return picture + (paint - picture) * cover[..., None]


def brighten(picture: Field, amount: Field) -> Field:
    return picture * (1 + amount[..., None])


def sunlight(height: Field) -> Field:
    """Positive on slopes that face the top left."""
    return sum(np.roll(height, -1, axis) - np.roll(height, 1, axis) for axis in (0, 1)) / 2


def overlay(picture: Field, layer: Image.Image) -> Field:
    pixels = np.asarray(layer) / 255
    return blend(picture, pixels[..., :3], pixels[..., 3])


def to_image(picture: Field) -> Image.Image:
    return Image.fromarray(np.rint(np.clip(picture, 0, 1) * 255).astype(np.uint8))
