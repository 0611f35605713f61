"""One seat's review as it fills in, off the window's thread."""

from collections.abc import Callable, Sequence
from typing import ClassVar, NamedTuple

from game.ai import review
from game.ai.review import Effort, Point, Verdict
from game.engine.cancelling import Stop
from game.engine.chance import derive
from game.engine.language import _
from game.engine.match import Match
from game.registry import entry_named
from game.ui.coach.advice import Advice, Adviser, Pointing
from game.ui.coach.voices.kinds import voice_for


class Mistake(NamedTuple):
    step: int
    """The step after which it was asked."""
    turn: int
    occasion: str
    """The deed that led to it, for a decision in the middle of a move."""
    played: Pointing
    better: Advice
    chances: tuple[float, float]
    """Of winning: with the move that was made, and with the better one."""
    checked: bool
    """False while it rests on a first look."""

    @property
    def odds(self) -> str:
        made, best = (f"{chance:.0%}" for chance in self.chances)
        return _("{made} to win, instead of {best}").format(made=made, best=best)


class Study:
    """`work` replaces its attributes whole, so any thread may read them."""

    effort: ClassVar[Effort] = Effort()

    def __init__(self, match: Match, seat: int | None) -> None:
        """With no seat it draws the graph alone, as an onlooker sees the game."""
        self.match, self.seat = match, seat
        self.points: Sequence[Point] = ()
        self.mistakes: Sequence[Mistake] = ()
        self.decisions = 0
        self.share = 0.0

    @property
    def finished(self) -> bool:
        return self.share >= 1

    def work(self, changed: Callable[[], None], cancelled: Stop) -> None:
        match, judge = self.match, entry_named(self.match.setup.game).judge
        for point in review.curve(judge, match, self.seat):
            if cancelled():
                return
            self.points = (*self.points, point)
            changed()
        if self.seat is None:
            self.share = 1
            return
        voice, seed = voice_for(match, self.seat), derive(match.setup.seed, self.seat)
        adviser = Adviser(judge, voice, seed, cancelled)
        choices = review.choices_of(match, self.seat, voice.is_routine)
        self.decisions = len(choices)
        for found in review.examine(judge, choices, seed, self.effort, cancelled):
            told = {(each.step, each.checked): each for each in self.mistakes}
            self.mistakes = [
                told.get((verdict.choice.step, checked))
                or _worded(adviser, match, verdict, checked)
                for verdict, checked in found.mistakes
            ]
            self.share = found.share
            changed()


def _worded(adviser: Adviser, match: Match, verdict: Verdict, checked: bool) -> Mistake:
    step, state, answers = verdict.choice
    played, better = adviser.recount(state, answers)[0], adviser.explain(state, verdict.lines)
    if played.deed == better.deed:
        played = played._replace(deed=_("{deed}, in another way").format(deed=played.deed))
    chances = verdict.made.chance, verdict.lines[0].chance
    occasion = adviser.occasion(state, review.earlier(match, verdict.choice))
    return Mistake(step, state.turn, occasion, played, better, chances, checked)
