"""The words that join verbs: then, if, may, unless, for each, this way."""

from msgspec.structs import replace

from game.engine.decision import Decision
from game.magic import affording
from game.magic.events import Flipped
from game.magic.frames import Asking, Attempt, Do, ask_number, ask_one, ask_some, does, later, name
from game.magic.meaning import amount, is_true, named, seats
from game.magic.model import joining as j
from game.magic.objects import Ids, with_pair
from game.magic.options import NO, YES, Ask, Numbered, Plain
from game.magic.paying import can_pay, mana_due, settling
from game.magic.sight import Prompt
from game.magic.state import Game
from game.magic.verbs.possible import is_possible

MOST_REPEATS = 1000


def _set_did(state: Game, did: bool) -> None:
    state.note(did=did)


@does(j.Sequence, joining=True)
def _sequence(state: Game, effect: j.Sequence) -> None:
    state.push(*map(Do, effect.effects))


@does(j.If, joining=True)
def _if(state: Game, effect: j.If) -> None:
    branch = effect.then if is_true(state, state.scope, effect.condition) else effect.otherwise
    state.push(Do(branch), later(_set_did, state.scope.did))


@does(j.May)
def _may(state: Game, effect: j.May) -> None:
    state.push(*[_Permitting(seat, effect) for seat in seats(state, state.scope, effect.who)])


class _Permitting(Asking, frozen=True):
    seat: int
    may: j.May

    def run(self, state: Game) -> Decision:
        scope = replace(state.scope, candidate=self.seat)
        options = (YES, NO) if is_possible(state, scope, self.may.effect) else (NO,)
        return ask_one(state, self.seat, Ask.MAY, options)

    def answer(self, state: Game, option: Plain) -> None:
        if option is YES:
            state.depth = 0  # A loop that a player chooses to go on with is no draw (104.4b).
            state.note(candidate=self.seat)
            effect = self.may.effect
            last = (
                effect.effects[-1] if isinstance(effect, j.Sequence) and effect.effects else effect
            )
            # What ends with a payment has been done only if that was made.
            state.push(Do(effect), *([] if isinstance(last, j.Pay) else [later(_set_did, True)]))


@does(j.Pay)
def _pay(state: Game, effect: j.Pay) -> None:
    payers = seats(state, state.scope, effect.who)
    state.push(_Offering(payers, effect) if payers else Do(effect.otherwise))


def _chooses_x(state: Game, pay: j.Pay) -> bool:
    play = state.object(state.scope.item).play
    return affording.has_x(pay.cost) and not (play is not None and play.has_x)


class _Offering(Asking, frozen=True):
    """Each player in turn, until one pays."""

    payers: Ids
    pay: j.Pay

    def run(self, state: Game) -> Decision:
        seat = self.payers[0]
        scope = replace(state.scope, x=0) if _chooses_x(state, self.pay) else state.scope
        options = (YES, NO) if can_pay(state, scope, seat, self.pay.cost) else (NO,)
        return ask_one(state, seat, Ask.PAY, options)

    def answer(self, state: Game, option: Plain) -> None:
        seat, refusal = self.payers[0], later(_unpaid, self.payers[1:], self.pay)
        if option is NO:
            state.push(refusal)
            return
        state.depth = 0
        naming = [_NamingX(seat, self.pay)] if _chooses_x(state, self.pay) else []
        state.push(
            *naming, *settling(seat, self.pay.cost), Attempt(later(_paid, self.pay), refusal)
        )

    def prompt(self, state: Game, ask: Ask) -> Prompt:
        cost = self.pay.cost
        if not _chooses_x(state, self.pay):
            cost = replace(cost, mana=mana_due(state, state.scope, cost), times=1)
        return Asking.prompt(self, state, ask)._replace(cost=cost)


class _NamingX(Asking, frozen=True):
    seat: int
    pay: j.Pay

    def run(self, state: Game) -> Decision:
        seat, cost = self.seat, self.pay.cost
        most = affording.largest(lambda x: can_pay(state, replace(state.scope, x=x), seat, cost))
        return ask_number(state, seat, Ask.X, 0, most)

    def answer(self, state: Game, x: int) -> None:
        state.note(x=x)


def _paid(state: Game, pay: j.Pay) -> None:
    state.note(did=True)
    state.push(Do(pay.then), later(_set_did, True))


def _unpaid(state: Game, others: Ids, pay: j.Pay) -> None:
    state.note(did=False)
    if others:
        state.push(_Offering(others, pay))
    else:
        state.push(Do(pay.otherwise), later(_set_did, False))


@does(j.ForEach, joining=True)
def _for_each(state: Game, effect: j.ForEach) -> None:
    for thing in reversed(named(state, state.scope, effect.each)):
        state.push(later(name, effect.name, (thing,)), Do(effect.effect))


@does(j.Repeat, joining=True)
def _repeat(state: Game, effect: j.Repeat) -> None:
    state.push(*[Do(effect.effect)] * min(MOST_REPEATS, amount(state, state.scope, effect.times)))


@does(j.Remember, joining=True)
def _remember(state: Game, effect: j.Remember) -> None:
    scope = state.scope
    state.push(Do(effect.effect), later(_recall, effect.name, len(scope.acted), scope.tally))


def _recall(state: Game, word: str, acted: int, tally: int) -> None:
    scope = state.scope
    _keep(state, word, tuple(dict.fromkeys(scope.acted[acted:])), scope.tally - tally)


def _keep(state: Game, word: str, things: Ids, number: int) -> None:
    name(state, word, things)
    state.note(results=with_pair(state.scope.results, word, number))


@does(j.Note, joining=True)
def _note(state: Game, effect: j.Note) -> None:
    things = () if effect.what is None else named(state, state.scope, effect.what)
    _keep(state, effect.name, things, amount(state, state.scope, effect.amount))


@does(j.Modal, joining=True)
def _modal(state: Game, effect: j.Modal) -> None:
    state.push(*[_Branching(seat, effect) for seat in seats(state, state.scope, effect.who)])


class _Branching(Asking, frozen=True):
    seat: int
    modal: j.Modal

    def run(self, state: Game) -> Decision:
        modes = [Numbered(at, wording=it.wording) for at, it in enumerate(self.modal.modes)]
        scope = replace(state.scope, candidate=self.seat)
        able = [it for it in modes if is_possible(state, scope, self.modal.modes[it.number].effect)]
        return ask_some(state, self.seat, Ask.MODE, tuple(able), self.modal.least, self.modal.most)

    def answer(self, state: Game, picked: tuple[Numbered, ...]) -> None:
        numbers = sorted(each.number for each in picked)
        state.push(*[Do(self.modal.modes[number].effect) for number in numbers])


@does(j.Flip)
def _flip(state: Game, effect: j.Flip) -> None:
    """The player always calls heads: the call makes no difference to the odds (705.2)."""
    won = state.flip()
    state.depth = 0
    state.emit(Flipped, state.scope.you, won)
    state.push(Do(effect.won if won else effect.lost), later(_set_did, won))
