"""Where the monkey has been, and what it did there."""

import importlib
import pkgutil
from collections import Counter
from collections.abc import Iterator

import game.ui
from game.engine.language import current_language
from game.engine.setup import HUMAN
from game.ui.scene import Scene
from game.ui.scenes.play import Play


def scene_classes() -> set[type[Scene]]:
    """Every one in the game, those that are loaded late included."""
    for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
        importlib.import_module(module.name)
    return {each for each in _heirs(Scene) if each.__module__.startswith("game.")}


def _heirs(parent: type[Scene]) -> Iterator[type[Scene]]:
    for heir in parent.__subclasses__():
        yield heir
        yield from _heirs(heir)


class Census:
    def __init__(self) -> None:
        self._classes = scene_classes()
        self.scenes: Counter[type[Scene]] = Counter()
        self.acts: Counter[str] = Counter()
        self.tables: Counter[str] = Counter()
        self.languages: Counter[str] = Counter()
        self.frames = 0

    def count(self, scene: Scene, act: str) -> None:
        self.scenes[type(scene)] += 1
        self.acts[act] += 1
        self.languages[current_language()] += 1
        if isinstance(scene, Play):
            setup = scene.match.setup
            for rival in {seat.player for seat in setup.seats} - {HUMAN} or {"hot-seat"}:
                self.tables[f"{setup.game} {rival}"] += 1
            self.tables["with a hint"] += scene.hint.advice is not None

    def unreached(self) -> list[str]:
        """A class is reached through any of its heirs too."""
        met = {parent for each in self.scenes for parent in each.__mro__}
        return sorted(each.__name__ for each in self._classes - met)

    def __str__(self) -> str:
        scenes = Counter({each.__name__: count for each, count in self.scenes.items()})
        counts = {"Acts": self.acts, "Scenes": scenes, "Play": self.tables, "In": self.languages}
        return "\n".join(
            [
                f"{self.acts.total():,} acts in {self.frames:,} frames and {len(scenes)} scenes",
                *(
                    f"{name}: " + ", ".join(f"{key} {n:,}" for key, n in counted.most_common())
                    for name, counted in counts.items()
                ),
                f"Never reached: {', '.join(self.unreached()) or 'none'}",
            ]
        )
