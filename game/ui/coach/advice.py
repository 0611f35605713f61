"""The search's choice, made into something to show and to say."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any, NamedTuple

from game.ai import players
from game.ai.analysis import Line, analyse
from game.ai.budget import Budget
from game.ai.question import Desk
from game.engine.cancelling import Stop
from game.engine.decision import Answer
from game.engine.judge import Judge
from game.engine.language import _
from game.engine.notation import pending
from game.engine.state import State
from game.ui.coach.rehearsal import Rehearsal
from game.ui.coach.voices.voice import Move, Voice

_SENTENCES = 2
_CLOSE = 0.01
_HOPELESS, _HOPEFUL = 0.02, 0.2


class Pointing(NamedTuple):
    """One decision of a move."""

    world: State
    answers: tuple[Answer, ...]
    """To it, and to the rest of its move."""
    deed: str


class Advice(NamedTuple):
    moves: Sequence[Sequence[Pointing]]
    """The one that is advised, and those that would follow it this turn."""
    reason: str

    @property
    def deed(self) -> str:
        return self.moves[0][0].deed


class Adviser(NamedTuple):
    """It puts only re-dealt copies into words, so it cannot tell what its seat may not know."""

    judge: Judge
    voice: Voice[Any]
    seed: int
    cancelled: Stop

    def advise(self, state: State, budget: Budget, desk: Desk | None = None) -> Advice | None:
        """Think about the pending decision. Once cancelled, there is no advice."""
        decision = pending(state)
        if decision.forced or self.voice.is_routine(state):
            return self.explain(state, [Line((decision.first_answer(),), 0.5, 0, 0)])
        lines = analyse(self.judge, state, self.seed, budget, (), self.cancelled, desk)
        return self.explain(state, lines) if lines else None

    def explain(self, state: State, lines: Sequence[Line]) -> Advice:
        """The first of these lines."""
        line = Rehearsal(self.voice, lines[0].plan, self._prompt).line(self._dealt(state))
        sentences = dict.fromkeys(self._reasons(line, lines))
        reason = " ".join(islice(sentences, _SENTENCES)) or _compared(lines)
        return Advice([self._pointings(move) for move in line], reason)

    def recount(self, state: State, played: Sequence[Answer]) -> Sequence[Pointing]:
        """The first move of these answers."""
        move = Rehearsal(self.voice, played[1:], None).move(self._dealt(state), played[0])
        return self._pointings(move)

    def occasion(self, state: State, earlier: Iterable[tuple[State, Answer]]) -> str:
        """The deed that the pending decision is part of, if it is not a move of its own."""
        for start, answer in earlier:
            if not self.voice.is_midway(start, start):
                begun = self.voice.is_midway(start, state)
                return self.voice.deed([(self._dealt(start), answer)]) if begun else ""
        return ""

    def _dealt(self, state: State) -> State:
        return state.redeal(self.voice.seat, self.seed)

    def _prompt(self, world: State) -> Answer:
        return players.choose("normal", self.judge, world, self.seed, self.cancelled)

    def _pointings(self, move: Move[Any]) -> list[Pointing]:
        answers = tuple(answer for _world, answer in move.stages)
        return [
            Pointing(world, answers[at:], self.voice.deed(move.stages[at:]))
            for at, (world, _answer) in enumerate(move.stages)
        ]

    def _reasons(self, line: Sequence[Move[Any]], lines: Sequence[Line]) -> list[str]:
        found = list(islice(self.voice.reasons(line), _SENTENCES))
        others = lines[1:]
        if line[-1].after.has_won(self.voice.seat):
            return [*found[:1], _("You can win the game this turn.")]
        if others and lines[0].chance > _HOPEFUL and max(it.chance for it in others) < _HOPELESS:
            return [*found[:1], _("Every other move that was tried all but loses the game.")]
        return found


def _compared(lines: Sequence[Line]) -> str:
    """For a move that does nothing plain to see."""
    if len(lines) < 2:
        return _("There is nothing better to do here.")
    if lines[0].chance - lines[1].chance < _CLOSE:
        return _("It is a close call: other choices do about as well.")
    return _("Of the choices that were played on, this left you best placed.")
