"""Declaring attackers (508)."""

from msgspec.structs import replace

from game.engine.decision import Decision
from game.magic.events import Attacked, Failed, Failure
from game.magic.frames import Asking, Do, ask_one, ask_some, later, within
from game.magic.model.amounts import Event
from game.magic.model.changes import Act, Cannot, Liberty, Must
from game.magic.model.costs import FREE, Cost
from game.magic.model.effects import RemoveFromCombat
from game.magic.model.joining import Pay
from game.magic.model.references import THIS
from game.magic.model.terms import Keyword, Type
from game.magic.objects import Happening, Ids
from game.magic.options import Ask
from game.magic.paying import can_pay, mana_due
from game.magic.permanents import turn_sideways
from game.magic.replacers import planeswalkers
from game.magic.restrictions import allowed, cannot, concerns, is_sick, rules
from game.magic.sight import Prompt
from game.magic.state import Game
from game.magic.triggers import notice


def all_defenders(state: Game) -> Ids:
    return (1 - state.active, *planeswalkers(state, 1 - state.active))


def is_ready(state: Game, thing: int) -> bool:
    """An untapped creature that has been there long enough, and is no defender."""
    card = state.card(thing)
    return (
        Type.CREATURE in card.types
        and not state.objects[thing].tapped
        and not is_sick(state, thing)
        and (
            Keyword.DEFENDER not in card.keywords
            or allowed(state, thing, Liberty.ATTACK_DESPITE_DEFENDER)
        )
    )


def toll(state: Game, thing: int, defender: int) -> Cost:
    cost = FREE
    for rule, scope in rules(state, thing, Cannot):
        if rule.unless_pays and concerns(state, scope, rule.what, thing, defender):
            cost = cost.plus(
                Cost(mana_due(state, replace(scope, candidate=thing), rule.unless_pays))
            )
    return cost


def defenders(state: Game, thing: int, among: Ids) -> tuple[Ids, bool]:
    """Whom a ready creature may attack, and whether it must (508.1d)."""
    if thing not in state.board.rules:
        return among, False
    tolls = {it: toll(state, thing, it) for it in among if not cannot(state, thing, Act.ATTACK, it)}
    musts = [each for each in rules(state, thing, Must) if each[0].act is Act.ATTACK]
    obeyed = {
        it: sum(concerns(state, scope, rule.what, thing, it) for rule, scope in musts)
        for it in tolls
    }
    best = max([obeyed[it] for it in tolls if tolls[it] == FREE], default=0)
    scope = state.scope_of(thing)
    open_to = [
        it for it in tolls if obeyed[it] >= best and can_pay(state, scope, scope.you, tolls[it])
    ]
    return tuple(open_to), best > 0


def able_attackers(state: Game) -> tuple[Ids, Ids]:
    """Those that may attack, and those that must."""
    may: list[int] = []
    must: list[int] = []
    ruled = state.board.rules
    for thing in state.board.creatures(state.active):
        if not is_ready(state, thing):
            continue
        if thing not in ruled:
            may.append(thing)
        else:
            open_to, bound = defenders(state, thing, all_defenders(state))
            if open_to:
                (must if bound else may).append(thing)
    if len(may) + len(must) == 1 and cannot(state, (may + must)[0], Act.ATTACK_ALONE):
        return (), ()
    return tuple(may), tuple(must)


def declare(state: Game) -> None:
    may, must = able_attackers(state)
    if may or must:
        state.push(_Declaring(may, must))


class _Declaring(Asking, frozen=True):
    may: Ids
    must: Ids

    def run(self, state: Game) -> Decision:
        lonely = len(self.must) == 1 and cannot(state, self.must[0], Act.ATTACK_ALONE)
        return ask_some(state, state.active, Ask.ATTACK, self.may, int(lonely), None)

    def answer(self, state: Game, picked: Ids) -> None:
        chosen = {*picked, *self.must}
        attackers = tuple([each for each in state.battlefield if each in chosen])
        if len(attackers) == 1 and cannot(state, attackers[0], Act.ATTACK_ALONE):
            state.emit(Failed, state.active, state.who(attackers[0]), False, Failure.ILLEGAL_ATTACK)
            state.push(self)
        elif attackers:
            among = all_defenders(state)
            tiring = [it for it in attackers if Keyword.VIGILANCE not in state.card(it).keywords]
            # They tap before tolls are paid (508.1f), so none of them can pay with its own mana.
            tolled = any(
                rule.unless_pays for it in attackers for rule, _ in rules(state, it, Cannot)
            )
            set_aside = tuple(tiring) if tolled else ()
            for thing in set_aside:
                state.update(thing, tapped=True)
            directing = [_Directing(each, among) for each in attackers]
            state.push(*directing, later(_declared, attackers, set_aside))

    def prompt(self, state: Game, ask: Ask) -> Prompt:
        return Prompt(ask, bound=self.must)


class _Directing(Asking, frozen=True):
    attacker: int
    among: Ids

    def run(self, state: Game) -> Decision:
        # The tolls of earlier attackers may have left it nobody to attack.
        gone = self.attacker not in state.objects
        options = () if gone else defenders(state, self.attacker, self.among)[0]
        return ask_one(state, state.active, Ask.DEFENDER, options or (state.active,))

    def answer(self, state: Game, defender: int) -> None:
        if defender == state.active:
            return
        cost = toll(state, self.attacker, defender)
        state.update(self.attacker, attacking=defender)
        if cost != FREE:
            paying = Do(Pay(cost, otherwise=RemoveFromCombat(THIS)))
            state.push(*within(state.scope_of(self.attacker), paying))

    def prompt(self, state: Game, ask: Ask) -> Prompt:
        return Prompt(ask, self.attacker, self.attacker)


def _declared(state: Game, chosen: Ids, set_aside: Ids) -> None:
    for thing in set_aside:
        if thing in state.objects:
            state.update(thing, tapped=False)  # Only those that do attack become tapped.
    attacks = [
        (thing, defender)
        for thing in chosen
        if thing in state.objects and (defender := state.objects[thing].attacking) is not None
    ]
    if not attacks:
        return
    state.attacked = True
    if state.events is not None:
        state.emit(Attacked, state.active, tuple((state.who(a), state.who(d)) for a, d in attacks))
    tiring = [it for it, _ in attacks if Keyword.VIGILANCE not in state.card(it).keywords]
    turn_sideways(state, tiring, tapped=True)
    notice(state, [Happening(Event.ATTACKS, thing, defender) for thing, defender in attacks])
