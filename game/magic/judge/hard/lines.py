"""Planning a run of plays: the land, the spells and abilities, and all the choices they bring.

A beam search plays them on copies, with nobody responding, and values the results as `normal`
does. It only proposes: the playouts then show what the opponent makes of each line.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import islice
from typing import NamedTuple

from game.engine.cancelling import Stop
from game.engine.decision import Answer, Decision
from game.engine.tactics import Plan
from game.magic import attacking, plays
from game.magic.judge import planning, worth
from game.magic.judge.answers import likeness
from game.magic.judge.foresight import WON, Foresight
from game.magic.judge.hard.gist import is_trick, profile
from game.magic.judge.hard.policy import best_land
from game.magic.judge.hard.sides import has_cursed_itself, worth_weighing
from game.magic.model.cards import Activated
from game.magic.model.terms import Step, Zone
from game.magic.options import PASS, Activate, Ask, Cast, PlayLand
from game.magic.purse import purse
from game.magic.state import Game

_STEPS = 100
_DEEPEST = 6
_WAYS = 8
"""About how many ways to make one play's choices are tried."""
_DOUBTFUL = 3.0
"""How much worse than the best a line may seem, and still be played out."""
_EFFECT = 1.2
"""The least that a card must do to be thought of at all."""
_TEMPO = 0.2
"""For each mana that is put to use in a main phase."""
_OTHER_LAND = 0.3
_ALTERNATIVES = 4
_UNSEEN = (Ask.SCRY, Ask.ARRANGE, Ask.SEARCH, Ask.CHOOSE, Ask.DISCARD)
"""Questions about cards that may be an invention of the re-deal."""


class Line(NamedTuple):
    state: Game
    plan: Plan
    value: float
    allowance: float = 0.0
    """For mana that is used, less what instants would gain by waiting."""
    deeds: tuple[Hashable, ...] = ()
    whole: bool = True
    """If not, the plan stops short at something unknown, and `state` is beyond it."""
    root: int = 0
    """Which of the ways to begin it grew from."""

    @property
    def score(self) -> float:
        return self.value + self.allowance


def worth_a_look(state: Game, decision: Decision) -> list[Cast | Activate]:
    """The plays whose moment this may be."""
    seat = decision.seat
    if len(state.stack) > planning.OVERDONE or len(state.battlefield) > 10 * planning.OVERDONE:
        return []
    options = [each for each in decision.options if isinstance(each, Cast | Activate)]
    timely = [
        each
        for each in options
        if planning.is_a_moment_for(state, seat, each) and not _is_early(state, each)
    ]
    return planning.distinct(state, timely) if timely[1:] else timely


def _is_early(state: Game, option: Cast | Activate) -> bool:
    if state.stack or state.step is Step.BLOCKERS:
        return False
    if isinstance(option, Cast):
        return profile(state.objects[option.card].card).trick
    ability = state.card(option.source).abilities[option.index]
    assert isinstance(ability, Activated)
    slow = ability.sorcery or plays.is_loyalty(ability) or ability.only_if is not None
    tapping = bool(ability.cost.payments) and state.step is Step.ATTACKERS
    return not slow and not tapping and is_trick(ability.effect)


class Planner:
    def __init__(self, world: Game, seat: int, width: int, hurry: Stop) -> None:
        self.seat, self.width, self.hurry = seat, width, hurry
        self.foresight = Foresight(world, seat)
        self.world = world.clone()
        self.world.hurried, self.world.stopping = False, True

    def lines(self, most: int, thorough: bool) -> dict[Plan, float]:
        """The best by the evaluation, and then a variety of others."""
        roots = [line._replace(root=at) for at, line in enumerate(self._roots())]
        found, beam, seen = roots[:], roots, set[Hashable]()
        for depth in range(_DEEPEST):
            grown: list[Line] = []
            for line in beam:
                if not self.hurry() or not (depth or grown):
                    grown += self._sequels(line, seen, thorough and not depth)
            found += grown
            # A play that makes mana loses a card, and pays only with the next one.
            beam = sorted(grown, key=lambda it: -it.score - self._potential(it))[: self.width]
            if not beam or beam[0].value >= WON:
                break
        chosen = self._varied(found, roots[0], most, thorough)
        unfinished = {id(each) for each in beam}
        plans: dict[Plan, float] = {}
        for line in chosen:
            ends = line.whole and id(line) not in unfinished and self._may_stop(line)
            plans.setdefault((*line.plan, PASS) if ends or not line.plan else line.plan, line.score)
        return plans

    def _potential(self, line: Line) -> float:
        return 0.9 * purse(line.state, self.seat).most if self._goes_on(line) else -WON

    def _goes_on(self, line: Line) -> bool:
        state = line.state
        return (
            state.decision is not None
            and state.decision.seat == self.seat
            and state.decision.reason is Ask.PRIORITY
            and state.step is self.world.step
            and state.turn == self.world.turn
        )

    def _may_stop(self, line: Line) -> bool:
        """A line that leaves a land to play, or a new card to look at, is not the whole story."""
        if not self._goes_on(line) or self.world.stack or self.world.step is Step.BLOCKERS:
            return False
        state = line.state
        assert state.decision is not None
        drawn = any(each >= self.world.clock for each in state.hand(self.seat))
        lands = any(type(each) is PlayLand for each in state.decision.options)
        return not drawn and not lands and not state.decision.forced

    def _varied(self, found: list[Line], root: Line, most: int, thorough: bool) -> list[Line]:
        ranked = _differing(sorted(found, key=lambda it: -it.score))
        chosen, floor = ranked[:1], ranked[0].score - _DOUBTFUL
        if ranked[0].value >= WON and not thorough:
            return chosen
        for line in ranked[1:]:
            fuller = [it for it in chosen if not Counter(line.deeds) - Counter(it.deeds)]
            if fuller:
                wanted = all(self._has_a_reason(line, better) for better in fuller)
            else:
                wanted = line.score > floor
            if wanted or thorough:
                chosen.append(line)
        return chosen[:most] + [each for each in chosen[most:] if each is root]

    def _has_a_reason(self, line: Line, better: Line) -> bool:
        """To do only part of a better line: it keeps a card worth keeping, or the mana for one."""
        omitted = Counter(better.deeds) - Counter(line.deeds)
        if not omitted:
            return line.root == better.root and line.score > better.score - _DOUBTFUL
        if not all(isinstance(each, _Building) for each in omitted):
            return True
        return self._instants(line.state) > self._instants(better.state)

    def _instants(self, state: Game) -> int:
        """How many instants and pumps the mana that is left would pay for, if they may serve."""
        mana, fighters = purse(state, self.seat).most, state.board.creatures(self.seat)
        cards = [state.objects[each].card for each in state.hand(self.seat)]
        quick = [profile(card) for card in cards if plays.is_quick(card)]
        count = sum(each.cost <= mana and bool(fighters or not each.trick) for each in quick)
        if state.step is Step.MAIN and state.decision and any(attacking.able_attackers(state)):
            offered = [each for each in state.decision.options if isinstance(each, Activate)]
            count += any(_is_early(state, each) for each in offered)
        return count

    def _roots(self) -> list[Line]:
        """Each land that is worth playing first; or else the game as it is."""
        world, decision = self.world, self.world.decision
        assert decision is not None
        lands = [each for each in decision.options if isinstance(each, PlayLand)]
        if not lands:
            return [Line(world, (), self._value(world))]
        usual = best_land(world, self.seat, lands)
        roots: dict[Hashable, Line] = {}
        for land in planning.distinct(world, [usual, *lands]):
            # A land's own abilities are no reason to play it before another.
            bias = worth.permanent(world, usual.card) - worth.permanent(world, land.card)
            start = Line(world, (), 0.0, bias - _OTHER_LAND * (land != usual))
            for line in sorted(self._played(start, land), key=lambda it: -it.value):
                offered = line.state.decision.options if line.state.decision else ()
                spells = frozenset(each for each in offered if isinstance(each, Cast | Activate))
                roots.setdefault((spells, spells and purse(line.state, self.seat).most), line)
        return [*roots.values(), *self._landfall_first(usual)]

    def _landfall_first(self, land: PlayLand) -> Iterator[Line]:
        world = self.world
        assert world.decision is not None
        for option in worth_a_look(world, world.decision):
            if isinstance(option, Cast) and profile(world.objects[option.card].card).landfall:
                cast = max(self._played(Line(world, (), 0.0), option), key=lambda it: it.value)
                if cast.whole and self._goes_on(cast) and land.card in cast.state.objects:
                    spent = _TEMPO * profile(world.objects[option.card].card).cost
                    cast = cast._replace(allowance=spent, deeds=(self._name(world, option),))
                    yield max(self._played(cast, land), key=lambda it: it.value)

    def _sequels(self, line: Line, seen: set[Hashable], thorough: bool) -> list[Line]:
        state, found = line.state, list[Line]()
        if not self._goes_on(line) or (line.deeds and self.world.stack and not state.stack):
            return []
        assert state.decision is not None
        mana, leisure = purse(state, self.seat).most, plays.at_leisure(state, self.seat)
        for option in worth_a_look(state, state.decision):
            thing = option.card if isinstance(option, Cast) else option.source
            if thing >= self.world.clock and state.objects[thing].zone is Zone.HAND:
                continue
            deeds = (*line.deeds, self._name(state, option))
            # The same plays in another order are not tried again.
            key = (line.root, frozenset(Counter(deeds).items()))
            if key in seen or (found and self.hurry()):
                continue
            seen.add(key)
            ways = sorted(self._played(line, option), key=lambda it: -it.value)
            sensible = [each for each in ways if self._has_a_point(line, each, option)]
            for way in _differing(sensible or ways * thorough)[: 1 if line.deeds else 3]:
                spent = mana - purse(way.state, self.seat).most
                more = _TEMPO * max(0, spent) * leisure * (way.value > line.value)
                more -= planning.margin(state, self.seat, option)
                found.append(way._replace(allowance=line.allowance + more, deeds=deeds))
        return found

    def _name(self, state: Game, option: Cast | Activate) -> Hashable:
        if isinstance(option, Activate):
            return likeness(state, option.source), option.index
        card = state.objects[option.card].card
        plain = card.spell is None and not profile(card).answers and "Aura" not in card.subtypes
        return _Building(card.name) if plain else (card.name, option.route)

    def _has_a_point(self, before: Line, after: Line, option: Cast | Activate) -> bool:
        """Whether it does something, even if the evaluation would rather keep the card."""
        gain, state = after.value - before.value, before.state
        if isinstance(option, Activate):
            ability = state.card(option.source).abilities[option.index]
            assert isinstance(ability, Activated)
            if plays.is_loyalty(ability):
                return gain > -1.0
            return gain > (0.05 if len(state.lasting) <= planning.OVERDONE else _DOUBTFUL)
        if has_cursed_itself(state, after.state, self.seat):
            return False
        if gain > 0.05 or option.card in after.state.objects:
            return gain > 0.05
        if purse(after.state, self.seat).most > purse(state, self.seat).most:
            return plays.at_leisure(state, self.seat)
        return gain + worth.kept_in_hand(state.objects[option.card].card) > _EFFECT

    def _played(self, line: Line, option: plays.Option) -> list[Line]:
        state = line.state.after(option)
        plan = (*line.plan, option) if line.whole else line.plan
        return list(self._resolved(line._replace(state=state, plan=plan), _WAYS))

    def _resolved(self, line: Line, ways: int) -> Iterator[Line]:
        """Each way to go on until the stack is empty, in the line's own state or in copies."""
        state, plan, whole = line.state, line.plan, line.whole
        for _step in range(_STEPS):
            decision = state.decision
            if decision is None or (
                decision.seat == self.seat and decision.reason is Ask.PRIORITY and not state.stack
            ):
                break
            answers = worth_weighing(state, decision)
            if decision.seat == self.seat and not decision.forced:
                whole = whole and decision.reason not in _UNSEEN
                if answers[1:] and ways > 1 and whole:
                    for answer in answers[:ways]:
                        branch = state.after(answer)
                        taken = line._replace(state=branch, plan=(*plan, answer))
                        yield from self._resolved(taken, max(1, ways // len(answers)))
                    return
                if answers[1:] and ways > 1:
                    answers = [max(answers[:3], key=lambda it: self.foresight.after(state, it, 1))]
                plan += (answers[0],) * whole
            state.apply(answers[0])
        yield line._replace(plan=plan, whole=whole, value=self._value(state))

    def _value(self, state: Game) -> float:
        if state.decision is None or self.foresight.is_quiet(state):
            return self.foresight.value(state)
        ahead = state.clone()
        ahead.hurried = True
        return self.foresight.outlook(ahead).value


class _Building(str):
    """The casting of a permanent that there is seldom a reason to keep in hand."""

    __slots__ = ()


def _differing(ways: list[Line]) -> list[Line]:
    """Lines that make the same plays and come to the very same value are one."""
    found: dict[Hashable, Line] = {}
    for line in ways:
        found.setdefault((round(line.value, 6), frozenset(line.deeds)), line)
    return list(found.values())


def choices(world: Game, decision: Decision, most: int, thorough: bool) -> dict[Plan, float]:
    """For any other question: the answers that look best once the stack is empty."""
    answers: list[Answer] = list(worth_weighing(world, decision))
    if thorough:
        answers = list(dict.fromkeys([*answers, *islice(decision.answers(), _ALTERNATIVES)]))
    if len(answers) == 1:
        return {(answers[0],): 0.0}
    foresight, width = Foresight(world, decision.seat), max(2, 24 // len(answers))
    outlooks = {each: foresight.after(world, each, width) for each in answers}
    ranked = sorted(answers, key=outlooks.__getitem__, reverse=True)
    if thorough:
        return {(each,): outlooks[each].value for each in ranked[:_ALTERNATIVES]}
    floor = outlooks[ranked[0]].value - _DOUBTFUL / 2
    distinct = {outlooks[each]: each for each in reversed(ranked)}
    close = [each for each in ranked if each in distinct.values() and outlooks[each].value > floor]
    return {(each,): outlooks[each].value for each in close[:most]}
