"""The quick player of playouts. It copies no state, and reads no hand but that of who decides."""

from collections.abc import Sequence

from game.engine.decision import Answer, Decision
from game.magic import attacking, plays, targets
from game.magic.aiming import current
from game.magic.judge import fighting, planning
from game.magic.judge.answers import legal_attack
from game.magic.judge.hard.gist import gist_of, is_trick, profile
from game.magic.judge.hard.guess import Guess, on_arrival
from game.magic.judge.hard.sides import worth_weighing
from game.magic.judge.planning import Deed
from game.magic.judge.reach import can_burn_out
from game.magic.model.cards import Activated, AdditionalCost, AlternativeCost
from game.magic.model.costs import FREE
from game.magic.model.joining import Modal
from game.magic.model.terms import Keyword, Step, Supertype, Type
from game.magic.objects import Ids, Scope
from game.magic.options import PASS, Activate, Ask, Block, Cast, PlayLand, Route
from game.magic.purse import purse
from game.magic.state import Game
from game.magic.view import prompt_of

_PRIORITY, _BLOCKERS, _MAIN_PHASES = Ask.PRIORITY, Step.BLOCKERS, plays.MAIN_PHASES
_AMBUSHES = (Step.ATTACKERS, Step.BLOCKERS, Step.END)
_OVERDONE = 16
"""With so many effects in force, or cards in a hand, something is going round and round."""
_LEAST_X = 2
_KEPT_OPEN = 1.2
"""What it is worth to keep the mana for a counterspell."""


class Policy:
    def __init__(self) -> None:
        self.reckless: int | None = None
        """The seat that stakes everything on winning this turn."""
        self.resting: int | None = None
        """The turn in which the active player casts nothing more at leisure; if reckless,
        nothing before combat."""
        self._blocks: tuple[Game, int, list[Block]] | None = None

    def answer(self, state: Game, decision: Decision) -> Answer:
        """It finds its own plays, so the game may be `hurried` and offer none."""
        reason, seat = decision.reason, decision.seat
        if reason is _PRIORITY:
            return self._play(state, seat) if _is_a_moment(state, seat) else PASS
        if decision.forced:
            return decision.first_answer()
        if reason is Ask.ATTACK:
            return self._attack(state, decision)
        if reason is Ask.BLOCK:
            return self._block(state, decision)
        if reason is Ask.TARGET and (aimed := self._aim(state, decision)) is not None:
            return aimed
        if reason is Ask.MODE:
            return self._modes(state, decision)
        if reason is Ask.DEFENDER and seat == self.reckless:
            return decision.options[0]
        return worth_weighing(state, decision)[0]

    def _guess(self, state: Game, seat: int) -> Guess:
        return Guess(state, seat, seat == self.reckless or can_burn_out(state, seat, state.clock))

    def _play(self, state: Game, seat: int) -> Answer:
        leisure = plays.at_leisure(state, seat)
        options = plays.plays(state, seat, leisure)
        if not options or len(state.lasting) > _OVERDONE:
            return PASS
        if leisure and (lands := [each for each in options if type(each) is PlayLand]):
            return best_land(state, seat, lands)
        last_chance = seat == self.reckless and state.step is Step.SECOND_MAIN
        if leisure and state.turn == self.resting and not last_chance:
            return PASS
        guess, mana, deeds = self._guess(state, seat), purse(state, seat).most, []
        for option in options:
            assert not isinstance(option, PlayLand)
            if isinstance(option, Cast):
                deed = _casting(guess, option, mana, leisure)
            else:
                deed = _activating(guess, option, mana, leisure)
            if deed is not None and deed.gain > planning.margin(state, seat, option):
                deeds.append(deed)
        if not deeds:
            return PASS
        if leisure:
            deeds = _sparing_a_counterspell(state, seat, deeds, mana)
        if len(deeds) < 2:
            return deeds[0].option if deeds else PASS
        return planning.first_of_the_best(deeds, mana)

    def _aim(self, state: Game, decision: Decision) -> Ids | None:
        prompt = prompt_of(state)
        play = state.object(prompt.source or 0).play
        if play is None or prompt.detail:
            return None
        for part in play.parts:
            left = targets.own_targets(play.scope, part.effect)[len(part.picks) :]
            if left:
                verbs = gist_of(part.effect, play.scope.kicks > 0).aimed.get(left[0], [])
                guess = self._guess(state, decision.seat)
                gains = {it: guess.on(play.scope, verbs, it) for it in decision.options}
                if not any(gains.values()):
                    return None
                ranked = sorted(gains, key=lambda it: -gains[it])
                divided = left[0].slot in targets.divisions_in(part.effect, play.scope.kicks > 0)
                wanted = min(1 if divided else decision.most, sum(it > 0 for it in gains.values()))
                return tuple(ranked[: max(decision.least, wanted)])
        return None

    def _modes(self, state: Game, decision: Decision) -> Answer:
        announced = state.scope.item in state.stack and current(state).parts
        modal = announced[0].effect if announced else None
        if not isinstance(modal, Modal) or decision.options[-1].number >= len(modal.modes):
            return decision.first_answer()
        guess = self._guess(state, decision.seat)
        ranked = sorted(
            decision.options,
            key=lambda it: -guess.effect(state.scope, modal.modes[it.number].effect),
        )
        return tuple(ranked[: decision.most])

    def _attack(self, state: Game, decision: Decision) -> Ids:
        may, must = attacking.able_attackers(state)
        if decision.seat == self.reckless:
            return legal_attack(state, decision, frozenset(may + must))
        offensive = fighting.Offensive(state, may, must, wary=True)
        start = max(offensive.plain_choices(), key=offensive.score)
        return legal_attack(state, decision, offensive.refined(start, 1))

    def _block(self, state: Game, decision: Decision) -> Answer:
        if self._blocks is None or self._blocks[0] is not state or self._blocks[1] != state.turn:
            planned = fighting.planned_blocks(state, careful=True)
            self._blocks = state, state.turn, fighting.one_by_one(planned)
        return fighting.first_open(self._blocks[2], decision.options)


def _is_a_moment(state: Game, seat: int) -> bool:
    if state.stack:
        top = state.objects[state.stack[-1]]
        if top.controller == seat or top.index is None:
            return False
        return any(profile(state.objects[each].card).counters for each in state.hand(seat))
    step = state.step
    if seat == state.active:
        return step in _MAIN_PHASES or step is _BLOCKERS
    return step in _AMBUSHES and (state.attacked or step is Step.END)


def _casting(guess: Guess, option: Cast, mana: int, leisure: bool) -> Deed | None:
    state, seat, thing = guess.state, guess.seat, option.card
    card = state.card(thing)
    facts = profile(state.objects[thing].card)
    if (state.stack and not facts.counters) or (facts.trick and state.step is not _BLOCKERS):
        return None
    cost, x = facts.cost, 0
    if card.cost is not None and card.cost.xs and option.route is Route.NORMAL:
        x = max(0, mana - cost) // card.cost.xs
        if x < _LEAST_X and not guess.reckless:
            return None
    scope = Scope(seat, thing, x, item=thing)
    gain = sum([guess.effect(scope, each) for each in facts.effects])
    if card.spell is None:
        if _has_a_rival_claim(state, thing):
            return None
        if not guess.reckless or Type.CREATURE not in card.types or Keyword.HASTE in card.keywords:
            gain += on_arrival(card) + 1.6 * x + 1.5 * bool(facts.colours)
    for ability in card.abilities:
        if type(ability) is AdditionalCost:
            gain -= guess.price(scope, ability.cost)
        elif type(ability) is AlternativeCost and option.route is Route.ALTERNATIVE:
            gain, cost = gain - guess.price(scope, ability.cost), ability.cost.mana.value
    return Deed(option, gain - facts.kept * (option.route is not Route.FLASHBACK), cost + x)


def _has_a_rival_claim(state: Game, thing: int) -> bool:
    """Whether it would take its player's own legend or planeswalker with it (704.5j-k)."""
    card, seat = state.card(thing), state.controller(thing)
    if Supertype.LEGENDARY not in card.supertypes and Type.PLANESWALKER not in card.types:
        return False
    ours = (it for it, who in state.board.control.items() if who == seat)
    return any(state.card(each).name == card.name for each in ours)


def _activating(guess: Guess, option: Activate, mana: int, leisure: bool) -> Deed | None:
    state, source = guess.state, option.source
    ability = state.card(source).abilities[option.index]
    assert isinstance(ability, Activated)
    if state.stack or (ability.cost == FREE and ability.keyword != "equip"):
        return None
    if state.step is not _BLOCKERS and is_trick(ability.effect):
        return None
    cost = ability.cost.mana
    x = max(0, mana - cost.value) // cost.xs if cost.xs else 0
    scope = Scope(guess.seat, source, x, ability=ability)
    gain = guess.effect(scope, ability.effect)
    if ability.cost.payments:
        gain -= guess.price(scope, ability.cost)
    return Deed(option, gain, cost.value + x)


def _sparing_a_counterspell(state: Game, seat: int, deeds: list[Deed], mana: int) -> list[Deed]:
    """Without the small plays that would tap the mana for it."""
    held = [profile(state.objects[each].card) for each in state.hand(seat)]
    needed = min([each.cost for each in held if each.counters], default=0)
    if not 0 < needed <= mana or not state.hand(1 - seat):
        return deeds
    return [each for each in deeds if each.mana <= mana - needed or each.gain > _KEPT_OPEN]


def best_land(state: Game, seat: int, lands: Sequence[PlayLand]) -> PlayLand:
    """One that is ready if this turn can use it, and slow if not; then the colours most missed."""
    if len(lands) == 1:
        return lands[0]
    objects = state.objects
    ours = [objects[it].card for it, who in state.board.control.items() if who == seat]
    sources = [colours for each in ours if (colours := profile(each).colours)]
    have = "".join(sources)
    costs = [cost for each in state.hand(seat) if (cost := objects[each].card.cost) is not None]
    values = [cost.value for cost in costs]
    pairs = [one + other for at, one in enumerate(values) for other in values[:at]]
    pressed = len(sources) + 1 in values + pairs

    def merit(land: PlayLand) -> float:
        facts = profile(objects[land.card].card)
        missed = [
            1 / max(1, cost.value - len(sources))
            for kind in facts.colours
            for cost in costs
            if cost.symbols.count(kind) > have.count(kind)
        ]
        scarce = sum([0.1 / (1 + have.count(kind)) for kind in facts.colours if kind != "C"])
        return sum(missed) + scarce + facts.slow * (-1.0 if pressed else 1.0)

    return max(lands, key=merit)
