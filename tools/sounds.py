"""Synthesise the game's sounds: `python -m tools.sounds` rewrites `assets/sounds`.

Each is a sum of struck tones and filtered noise. The tunes are all in C, so they agree when they
overlap.
"""

import math
import random
import struct
import wave
from collections.abc import Sequence

from game.ui.sound import Sound

RATE = 22050

Samples = list[float]
Timbre = Sequence[tuple[float, float, float]]
"""Partials: each one's ratio to the pitch, its strength, and how many times faster it dies."""

_PURE: Timbre = ((1, 1, 1),)
_BELL: Timbre = ((1, 1, 1), (2, 0.3, 1.6), (3.01, 0.1, 2.6), (4.2, 0.04, 4))
_WOOD: Timbre = ((1, 1, 1), (3.9, 0.22, 3.5), (9.2, 0.04, 7))
_HARP: Timbre = ((1, 1, 1), (2, 0.45, 1.4), (3, 0.22, 2), (4, 0.1, 2.8), (5, 0.04, 3.6))
_STONE: Timbre = ((1, 1, 1), (1.58, 0.6, 1.3), (2.72, 0.4, 1.9), (4.1, 0.2, 2.6))
_METAL: Timbre = ((1, 1, 1), (1.006, 0.7, 1), (1.73, 0.4, 1.4), (2.33, 0.25, 2))


def note(semitones: int) -> float:
    """The pitch so far above middle C."""
    return 261.63 * 2 ** (semitones / 12)


def struck(pitch: float, decay: float, timbre: Timbre, bend: float = 0) -> Samples:
    """`decay` is the seconds in which it falls to a third. It starts higher by the share `bend`."""
    samples = [0.0] * round(RATE * decay * 6)
    for ratio, strength, haste in timbre:
        if pitch * ratio * (1 + bend) > RATE * 0.45:
            continue
        phase = 0.0
        for index in range(len(samples)):
            age = index / RATE
            phase += math.tau * pitch * ratio * (1 + bend * math.exp(-age / 0.025)) / RATE
            level = min(1, age / 0.003) * math.exp(-age * haste / decay)
            samples[index] += strength * level * math.sin(phase)
    return samples


def rustle(seconds: float, start: float, end: float, swell: float) -> Samples:
    """Noise in a band that slides between two pitches, loudest at the share `swell` of its time."""
    seeded, count = random.Random(f"{seconds} {start}"), round(RATE * seconds)
    samples, low, band, soft = [], 0.0, 0.0, 0.0
    for index in range(count):
        share = index / count
        # Chamberlin's state-variable filter, stable below a sixth of the rate.
        tuning = 2 * math.sin(math.pi * (start + (end - start) * share) / RATE)
        low += tuning * band
        band += tuning * (seeded.uniform(-1, 1) - low - 0.8 * band)
        soft += 0.55 * (band - soft)
        level = share / swell if share < swell else (1 - share) / (1 - swell)
        samples.append(soft * level**2)
    return samples


def mixed(*parts: tuple[float, float, Samples]) -> Samples:
    """Each part is its start in seconds, its strength and its samples."""
    whole = [0.0] * max(round(start * RATE) + len(samples) for start, _strength, samples in parts)
    for start, strength, samples in parts:
        for index, sample in enumerate(samples, round(start * RATE)):
            whole[index] += strength * sample
    return whole


def tune(notes: Sequence[int], pace: float, decay: float, timbre: Timbre) -> Samples:
    return mixed(*((pace * n, 1, struck(note(at), decay, timbre)) for n, at in enumerate(notes)))


def _shatter() -> Samples:
    seeded = random.Random(7)
    chips = [
        (0.02 + 0.021 * n * seeded.uniform(0.8, 1.2), 0.5 * 0.84**n, seeded.uniform(1100, 2700))
        for n in range(12)
    ]
    return mixed(
        (0, 0.7, struck(170, 0.04, _STONE, 0.6)),
        (0, 1.3, rustle(0.2, 2600, 1200, 0.03)),
        *((start, strength, struck(pitch, 0.018, _STONE)) for start, strength, pitch in chips),
    )


def _riffle() -> Samples:
    flicks = [(0.03 * n, 0.5 + 0.5 * math.sin(math.pi * n / 10), 1500 + 90 * n) for n in range(11)]
    return mixed(*((start, loud, rustle(0.04, pitch, pitch, 0.2)) for start, loud, pitch in flicks))


def _recipe(sound: Sound) -> tuple[Samples, float, float]:
    """A sound, its length in seconds and its peak. Those heard most often are the quietest."""
    match sound:
        case Sound.CLICK:
            return struck(note(19), 0.009, _WOOD, 0.2), 0.05, 0.16
        case Sound.CARD:
            return rustle(0.17, 900, 2600, 0.45), 0.17, 0.22
        case Sound.SHUFFLE:
            return _riffle(), 0.34, 0.25
        case Sound.LAY:
            pat = (0, 1.6, rustle(0.07, 1800, 800, 0.1)), (0, 0.6, struck(190, 0.022, _PURE, 0.5))
            return mixed(*pat), 0.13, 0.4
        case Sound.PIECE:
            knock = (0, 1, struck(620, 0.014, _STONE)), (0, 0.7, struck(210, 0.025, _PURE, 0.3))
            return mixed(*knock), 0.15, 0.5
        case Sound.SPELL:
            shimmer = (0.03, 0.3, tune((7, 14, 19, 26), 0.05, 0.11, _BELL))
            return mixed((0, 0.5, rustle(0.3, 400, 2200, 0.5)), shimmer), 0.65, 0.34
        case Sound.HEAL:
            return tune((12, 16, 21), 0.07, 0.1, _PURE), 0.55, 0.3
        case Sound.COIN:
            return struck(note(36), 0.13, _METAL), 0.6, 0.26
        case Sound.HIT:
            blow = (0, 1, struck(115, 0.055, _HARP, 1.3)), (0, 2, rustle(0.12, 1500, 400, 0.04))
            return mixed(*blow), 0.28, 0.62
        case Sound.SHATTER:
            return _shatter(), 0.38, 0.55
        case Sound.POINT:
            return tune((19, 24), 0.08, 0.12, _BELL), 0.6, 0.4
        case Sound.REFUSAL:
            return tune((-1, -5), 0.09, 0.04, _WOOD), 0.3, 0.38
        case Sound.TURN:
            return tune((7, 12), 0.12, 0.16, _BELL), 0.8, 0.36
        case Sound.STEP:
            return tune((16, 19), 0.07, 0.08, _WOOD), 0.42, 0.36
        case Sound.SOLVED:
            return tune((12, 16, 19, 24), 0.09, 0.19, _BELL), 1.1, 0.5
        case Sound.DRAW:
            return tune((0, 7, 2, 7), 0.17, 0.22, _HARP), 1.4, 0.36
        case Sound.LOSS:
            return tune((4, 0, -3, -8), 0.22, 0.26, _HARP), 1.7, 0.34
        case Sound.WIN:
            rise = (0, 0.8, tune((0, 4, 7, 12, 7), 0.11, 0.12, _HARP))
            chord = (0.6, 0.6, tune((-12, 0, 7, 12, 16), 0.012, 0.36, _HARP))
            glitter = (0.72, 0.25, tune((24, 28, 31, 36), 0.08, 0.16, _BELL))
            return mixed(rise, chord, glitter), 2.0, 0.65


def synthesise(sound: Sound) -> list[int]:
    """Sixteen-bit samples, faded at both ends so that neither clicks."""
    samples, seconds, peak = _recipe(sound)
    samples = samples[: round(seconds * RATE)]
    last = len(samples) - 1
    faded = [
        sample * min(1, index / (0.002 * RATE), (last - index) / (0.2 * last))
        for index, sample in enumerate(samples)
    ]
    gain = 32767 * peak / max(map(abs, faded))
    return [round(sample * gain) for sample in faded]


def main() -> None:
    for sound in Sound:
        samples = synthesise(sound)
        sound.path.parent.mkdir(exist_ok=True)
        with wave.open(str(sound.path), "wb") as file:
            file.setparams((1, 2, RATE, len(samples), "NONE", ""))
            file.writeframes(struct.pack(f"<{len(samples)}h", *samples))
        print(sound.path)


if __name__ == "__main__":
    main()
