"""The opinions of Magic's AI. `docs/ai-magic.md` describes how each level plays."""

from collections.abc import Sequence
from random import Random

from game.engine.decision import Answer, Decision
from game.engine.judge import Appraiser, Judge, Style
from game.engine.odds import Features
from game.engine.tactics import Brief
from game.magic import attacking, plays
from game.magic.judge import fighting, planning
from game.magic.judge.answers import legal_attack, worth_trying
from game.magic.judge.foresight import Foresight
from game.magic.judge.hard.features import features
from game.magic.judge.hard.tactician import MagicTactician
from game.magic.options import DONE, PASS, Activate, Ask
from game.magic.state import Game

_PILED = 2
"""With so many things on the stack, `random` activates no more."""


class _Normal(Appraiser[Game]):
    """It settles on one answer by its own short search, which knows where a line can end."""

    def __init__(self, world: Game, seat: int, random: Random) -> None:
        super().__init__(world, seat, random)
        self.foresight = Foresight(world, seat)

    def value(self, state: Game) -> float:
        return self.foresight.value(state)

    def reply(self, state: Game, decision: Decision) -> Answer:
        return worth_trying(state, decision)[0]

    def candidates(self, state: Game, decision: Decision) -> Sequence[Answer]:
        if decision.reason == Ask.PRIORITY:
            return [planning.choose(state, decision, 0.0, self.random)]
        answers = worth_trying(state, decision)
        if len(answers) == 1:
            return answers
        width = max(2, 24 // len(answers))
        return [max(answers, key=lambda each: self.foresight.after(state, each, width))]


class _Easy(_Normal):
    """A beginner: it plays only in its own main phases, misjudges, and never looks a turn ahead."""

    _NOISE = 1.5
    _LAPSES = 0.35

    def candidates(self, state: Game, decision: Decision) -> Sequence[Answer]:
        if decision.reason == Ask.PRIORITY:
            if not plays.at_leisure(state, self.seat):
                return [PASS]
            return [planning.choose(state, decision, self._NOISE, self.random)]
        if decision.reason == Ask.ATTACK:
            offensive = fighting.Offensive(state, *attacking.able_attackers(state))
            safe = [each.id for each in offensive.ours.attackers if offensive.is_safe(each)]
            chosen = {each for each in safe if self.random.random() > self._LAPSES / 2}
            return [legal_attack(state, decision, offensive.must | chosen)]
        if decision.reason == Ask.BLOCK:
            if DONE in decision.options and self.random.random() < self._LAPSES:
                return [DONE]
            return [fighting.next_block(state, decision.options, careful=False)]
        return super().candidates(state, decision)


class MagicJudge(Judge):
    game = "magic"

    def style(self, level: str, world: Game) -> Style:
        return Style(width=1, steps=1)

    def appraiser(self, level: str, world: Game, seat: int, random: Random) -> Appraiser[Game]:
        return (_Easy if level == "easy" else _Normal)(world, seat, random)

    def tactician(self, world: Game, brief: Brief) -> MagicTactician:
        return MagicTactician(world, brief)

    def restrained(self, state: Game, answer: Answer) -> Answer:
        """Abilities that cost nothing would be piled up faster than passes resolve them."""
        return PASS if isinstance(answer, Activate) and len(state.stack) >= _PILED else answer

    def features(self, state: Game, seat: int) -> Features:
        return features(state, seat)


JUDGE = MagicJudge()
