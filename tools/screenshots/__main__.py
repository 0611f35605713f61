"""The command line of the screenshot tool."""

import argparse
import importlib
import os
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from types import ModuleType

import pygame

from game.engine.language import LANGUAGES
from game.registry import GAMES, collectibles
from game.ui.app import App
from game.ui.canvas import DESIGN
from game.ui.robot import Robot
from game.ui.scenes.settings import TEXT_SIZES
from tools.screenshots import coach, decks, learning, reference, scenes, vision
from tools.screenshots.tour import Shots, Tour

IMAGES = Path(__file__).parents[2] / "docs" / "images"


def _table(game: str) -> ModuleType:
    return importlib.import_module(f"tools.screenshots.{game.replace('-', '_')}")


def tours_of(game: str) -> dict[str, Callable[[Tour], Shots]]:
    """By name. `tests/ui/test_every_scene.py` takes each of them too."""
    building = [decks.decks] if game in collectibles() else []
    return {
        each.__name__: each
        for each in (
            *scenes.TOURS,
            *coach.TOURS,
            *building,
            *learning.TOURS,
            *reference.TOURS,
            *_table(game).TOURS,
        )
    }


def photograph(
    tours: Sequence[Callable[[Tour], Shots]], options: argparse.Namespace
) -> Iterator[tuple[str, pygame.Surface]]:
    app = App(options.size, options.language)
    app.settings.text_size = options.text_size
    try:
        for each in tours:
            app.to_title()
            tour = Tour(Robot(app), options.game, options.level)
            for name in each(tour):
                tour.robot.frame(seconds=0)
                screen = app.canvas.surface
                yield name, vision.simulated(screen, options.vision) if options.vision else screen
    finally:
        app.close()


def _size(text: str) -> tuple[int, int]:
    width, height = map(int, text.split("x"))
    return width, height


def main() -> None:
    parser = argparse.ArgumentParser(description="Photograph the scenes and a game's table.")
    target = parser.add_mutually_exclusive_group(required=True)
    target.add_argument("folder", type=Path, nargs="?")
    target.add_argument("--readme", action="store_true", help="rewrite the README's picture")
    parser.add_argument("--game", choices=list(GAMES), default=next(iter(GAMES)))
    parser.add_argument("--size", type=_size, default=DESIGN, metavar="WIDTHxHEIGHT")
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("--text-size", type=float, choices=TEXT_SIZES, default=1.0)
    parser.add_argument("--vision", choices=vision.DEFICIENCIES, help="simulate colour blindness")
    parser.add_argument("--level", type=Path, help="a map to play on")
    parser.add_argument("--only", nargs="+", metavar="TOUR", help="functions in `TOURS`")
    options = parser.parse_args()
    named = tours_of(options.game)
    if unknown := set(options.only or ()) - set(named):
        parser.error(f"no tour {', '.join(sorted(unknown))}; choose from: {', '.join(named)}")
    best_tour, best_moment = _table(options.game).README
    tours = [best_tour] if options.readme else [named[name] for name in options.only or named]
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(TRETAVOLI_HOME=home, SDL_VIDEODRIVER="dummy")
        for name, screen in photograph(tours, options):
            if options.readme and name != best_moment:
                continue
            folder, stem = (IMAGES, options.game) if options.readme else (options.folder, name)
            folder.mkdir(parents=True, exist_ok=True)
            pygame.image.save(screen, folder / f"{stem}.png")
            print(folder / f"{stem}.png")


if __name__ == "__main__":
    main()
