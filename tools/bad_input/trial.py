"""What a reader has accepted must work: it is played, saved, and shown in the window."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

from msgspec.structs import replace
from pygame import Vector2

from game.ai.players import choose
from game.engine.errors import TreTavoliError
from game.engine.files import parse_json
from game.engine.match import Match
from game.engine.record import decode, encode, record_of, restore
from game.engine.setup import HUMAN
from game.registry import entry_named, rules_named
from game.ui.app import App
from game.ui.robot import Robot
from game.ui.scenes.curtain import Curtain
from tools.random_games.checks import lively_answer

_CHOICES = 30
_POINTED_AT = 4


class LateRefusalError(Exception):
    """Input that was accepted, and then could not be used."""


class Trial:
    def __init__(self, folder: Path, random: Random, drawn: bool, library: Path | None) -> None:
        self.library = library
        """Of real cards, whose texts are then spoilt in place of our own."""
        self.folder, self.random, self._drawn = folder, random, drawn
        self._looks = Random(random.random())
        """Apart, so that a case is the same whether or not it is drawn."""

    def write(self, name: str, content: str | bytes) -> Path:
        path = self.folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def play(self, match: Match) -> None:
        try:
            self._play(match)
        except TreTavoliError as error:
            raise LateRefusalError(error) from error

    def show(self, path: Path | None = None, match: Match | None = None) -> None:
        """Start the window, and drop a file on it or sit at a table."""
        if not self._drawn:
            return
        with self._window() as robot:
            if match is not None:
                seats = tuple(replace(seat, player=HUMAN) for seat in match.setup.seats)
                robot.sit(match.branch(len(match.steps) - 1, replace(match.setup, seats=seats)))
            elif path is not None:
                robot.drop(path)
            self._look_round(robot)

    def tour(self) -> None:
        """The screens that read settings and progress, and a game as it was last set up."""
        if not self._drawn:
            return
        with self._window() as robot:
            for button in ("settings", "progress", "learn tash-kalar", "new tash-kalar"):
                robot.app.to_title()
                robot.frame(seconds=5)
                robot.click(("button", button))
            robot.app.scene.proceed()
            self._look_round(robot)

    @contextmanager
    def _window(self) -> Iterator[Robot]:
        app = App((640, 360), self._looks.choice(("en", "it")))
        try:
            yield Robot(app)
        finally:
            app.close()

    def _look_round(self, robot: Robot) -> None:
        robot.frame(seconds=5)
        if isinstance(robot.app.scene, Curtain):
            robot.click(("button", "ready"))
        robot.frame(seconds=5)
        spots = robot.app.scene.controls.spots
        spots = [spot for spot in spots if spot.card is not None] or spots
        for spot in self._looks.sample(spots, min(_POINTED_AT, len(spots))):
            robot.move(Vector2(spot.rect.center) * robot.app.canvas.scale)
            robot.frame(seconds=1)

    def _play(self, match: Match) -> None:
        shown, judge = self.random.choice((0, 0, 3, 10)), entry_named(match.setup.game).judge
        for number in range(_CHOICES):
            state = match.state
            if number == shown:
                self.show(match=match)
            if state.decision is None:
                break
            state.redeal(state.decision.seat, number).view(state.decision.seat)
            if number == shown:
                match.play(choose("easy", judge, state, number))
            else:
                match.play(lively_answer(state, self.random))
        match.log(None)
        record = decode(parse_json(encode(record_of(match)).decode()))
        again = restore(record, rules_named)
        if again.match.state.turn != match.state.turn:
            raise LateRefusalError(f"its save opens at another turn: {again.notice}")
