"""The plans that are worth a playout."""

import itertools
from collections.abc import Callable, Hashable, Iterator, Sequence

from game.collectible.hidden import card_of
from game.engine.decision import Answer
from game.engine.tactics import Plan
from game.pokemon.board import BENCH_SIZE
from game.pokemon.judge.hard import answers
from game.pokemon.judge.hard import book as sorts
from game.pokemon.judge.hard.book import Book
from game.pokemon.judge.hard.policy import Turn
from game.pokemon.options import END, FROM_HAND, Option, Reason, Verb
from game.pokemon.state import Battle

ENDINGS = (Verb.ATTACK, Verb.END)
LONGEST_PLAN = 40
"""The most answers in a plan."""
_VARIANTS = 3
"""How many answers to an action's first question are tried with it."""
_ATTACHMENTS, _TOOLS = 4, 3
_PAIRS = 3


def picture(state: Battle) -> Hashable:
    """What tells two moments of one world apart. The order of a Bench does not."""
    return (
        (state.turn, state.over, state.attached, state.supported, state.stadium),
        *(
            (
                side.team[0].id if side.team else None,
                tuple(sorted(map(card_of, side.hand))),
                (len(side.deck), len(side.prizes), len(side.marks)),
                frozenset(
                    (p.id, p.card, *sorted(p.attached), p.damage, p.statuses, len(p.marks))
                    for p in side.team
                ),
            )
            for side in state.sides
        ),
    )


class Lines:
    """The ways to go on from one of a seat's actions, in one world."""

    def __init__(self, book: Book, world: Battle, options: Sequence[Option]) -> None:
        self.book, self.options, self.seat = book, options, world.player
        self.world = world.clone()
        self.world.stopping = True
        self.turn = Turn(book, self.world, self.seat)

    def plans(self, thorough: bool) -> Iterator[Plan]:
        """The policy's action first. Its rivals are only those that it would rule out.

        Whatever can still be done afterwards is weighed then, when more is known.
        """
        usual = self.turn.action(self.options)
        # Energy is moved last, and then the turn is settled whole, lest it be moved back.
        closing = self.turn.shifts_freely(usual)
        yield self._to_the_end((usual,), lambda _each: True) if closing else (usual,)
        later = () if closing else self._open_after(usual)
        rivals = [each for each in self._sensible(usual) if each not in later]
        yield from ((each,) for each in rivals if each.verb in ENDINGS)
        if not closing and self._is_doubtful(usual):
            yield self._without(usual)
        for option in rivals:
            if option.verb not in ENDINGS:
                yield from self._variants(option)
        if usual.verb is Verb.ATTACH:
            yield from itertools.islice(self._reliefs(), _PAIRS)
        if thorough:
            yield from ((each,) for each in self.options if each != usual)

    def _open_after(self, option: Option) -> Sequence[Option]:
        if option.verb in ENDINGS:
            return ()
        state = self.after(self.world, (option,))[0]
        if not self.acts(state) or state.decision is None:
            return ()
        purpose = self.turn.purpose(option) if option.verb in (Verb.PLAY, Verb.USE) else None
        if purpose is not None and purpose.hand_to is not None:
            # The new hand is this world's invention.
            return [each for each in state.decision.options if each.verb not in FROM_HAND]
        if option.verb in (Verb.EVOLVE, Verb.RETREAT):
            attacks = [each for each in self.options if each.verb is Verb.ATTACK]
            return [*state.decision.options, *attacks]
        return state.decision.options

    def _sensible(self, usual: Option) -> list[Option]:
        """The other actions, without those that nobody would take."""
        turn, found = self.turn, []
        attachments = [each for each in self.options if each.verb is Verb.ATTACH]
        worths = dict(zip(attachments, turn.attaching(attachments), strict=True))
        best = sorted(attachments, key=lambda each: -worths[each])
        tools = [each for each in best if turn.facts[each.card].sort == sorts.TOOL]
        energies = [each for each in best if each not in tools and worths[each] > -100]
        front = [each for each in energies if each.pokemon == turn.side.team[0].id]
        likely = [*energies[:_ATTACHMENTS], *front[:1], *tools[:_TOOLS]]
        for option in (*likely, *self.options):
            if option == usual or option in found:
                continue
            if option.verb is Verb.ATTACH:
                sensible = option in likely and not self._is_moved_on(option)
            elif option == END:
                sensible = usual.verb is Verb.ATTACK and turn.has_drawback(usual)
            else:
                sensible = not turn.is_futile(option)
            found += [option] * sensible
        return found

    def _is_moved_on(self, attachment: Option) -> bool:
        """Whether the policy would take the Energy off again in this turn."""
        uses = (use for each in self.turn.side.team for use in self.turn.facts[each.card].uses)
        if not any(use and use.shifts for use in uses):
            return False
        state = self.after(self.world, (attachment,))[0]
        turn = Turn(self.book, state, self.seat)
        return self.acts(state) and turn.shift(turn.own(attachment.pokemon), attachment.card) > 0

    def _is_doubtful(self, option: Option) -> bool:
        """Whether the turn may go better without it."""
        turn = self.turn
        if option.verb is Verb.BENCH:
            return len(turn.side.team) > 3 and turn.facts[option.card].card.prizes > 1
        if option.verb in (Verb.PLAY, Verb.USE):
            purpose = turn.purpose(option)
            return purpose is not None and not purpose.is_free_for(turn.side)
        return option.verb is Verb.RETREAT

    def _without(self, banned: Option) -> Plan:
        """The rest of the turn as the policy would play it, were it not for this action."""
        return self._to_the_end((), lambda each: each[:2] != banned[:2])

    def _to_the_end(self, start: Plan, allowed: Callable[[Option], bool]) -> Plan:
        """It stops early at an action that brings new cards."""
        state, plan = self.after(self.world, start)
        while self.acts(state) and state.decision and len(plan) < LONGEST_PLAN:
            options = list(filter(allowed, state.decision.options))
            option = Turn(self.book, state, self.seat).action(options)
            before = state.sides[self.seat].deck
            state, more = self.after(state, (option,))
            if option.verb in ENDINGS or state.sides[self.seat].deck != before:
                return (*plan, option)
            plan += more
        return plan

    def _variants(self, option: Option) -> Iterator[Plan]:
        """An action, with each of the likelier Pokémon that it could be aimed at."""
        endless = option.verb is Verb.USE and self.turn.is_endless(option)
        for plan in self.aimed(self.world, option, endless):
            if endless:
                # Such a turn is settled whole, so that no second thought can undo it.
                yield self._to_the_end(plan, lambda each: each != option)
            else:
                yield plan

    def aimed(self, state: Battle, option: Option, any_question: bool = False) -> list[Plan]:
        if option.verb not in (Verb.PLAY, Verb.USE):
            return [(option,)]
        state = state.after(option)
        plan: Plan = (option,)
        while (decision := state.decision) and decision.seat == self.seat:
            if decision.reason is Reason.ACTION or state.turn != self.world.turn:
                break
            ranked = list(itertools.islice(answers.ranked(self.book, state, decision), BENCH_SIZE))
            if not decision.forced:
                if decision.reason is Reason.SWITCH:
                    return [(*plan, each) for each in ranked]
                if any_question or decision.reason is Reason.DAMAGE:
                    return [(*plan, each) for each in ranked[:_VARIANTS]]
                plan += (ranked[0],)
            state.apply(ranked[0])
        return [(option,)]

    def _reliefs(self) -> Iterator[Plan]:
        """An Energy and a retreat, which may pay only together."""
        turn, found = self.turn, []
        active, *bench = turn.side.team
        for option in self.options:
            if option.verb is not Verb.ATTACH or not turn.facts[option.card].units:
                continue
            for pokemon in bench:
                retreat = Option(Verb.RETREAT, pokemon=pokemon.id)
                fed = option.pokemon == pokemon.id and retreat in self.options
                freed = option.pokemon == active.id and retreat not in self.options
                if fed or (freed and self._allows(option, retreat)):
                    energy = pokemon.energy + (option.card,) * fed
                    if gain := turn.strike(pokemon, energy, turn.foe)[0]:
                        found.append((gain, (option, retreat)))
        return (plan for _gain, plan in sorted(found, key=lambda each: -each[0]))

    def _allows(self, first: Option, second: Option) -> bool:
        decision = self.after(self.world, (first,))[0].decision
        return decision is not None and second in decision.options

    def acts(self, state: Battle) -> bool:
        decision = state.decision
        same_turn = state.turn == self.world.turn
        return same_turn and decision is not None and decision.reason is Reason.ACTION

    def after(self, state: Battle, plan: Plan) -> tuple[Battle, Plan]:
        """The state at the next action after the plan, and all the seat's answers on the way."""
        state, rest, given = state.clone(), list(plan), list[Answer]()
        while (decision := state.decision) and state.turn == self.world.turn:
            own = decision.seat == self.seat and not decision.forced
            if own and rest and not decision.allows(rest[0]):
                # The plan was made where cards or coins fell otherwise.
                rest.clear()
            if decision.reason is Reason.ACTION and not (rest and decision.allows(rest[0])):
                break
            planned = (own or decision.reason is Reason.ACTION) and rest
            answer = rest.pop(0) if planned else answers.answer(self.book, state, decision)
            given += [answer] * own
            state.apply(answer)
        return state, tuple(given)
