"""Choosing the modes, targets and division of what is going on the stack (601.2b-d, 114.6)."""

from msgspec.structs import replace

from game.engine.decision import Decision
from game.magic import affording, targets
from game.magic.events import Stacked, Stacking
from game.magic.frames import Asking, ask_number, ask_some, give_up, later
from game.magic.meaning import amount, seats
from game.magic.model.amounts import Event
from game.magic.model.cards import CostsMore, abilities_of
from game.magic.model.joining import Modal
from game.magic.model.references import Target
from game.magic.model.terms import UNWORDED
from game.magic.objects import Happening, Ids, Part, Pick, Play, Scope
from game.magic.options import Ask, Numbered
from game.magic.sight import Prompt
from game.magic.state import Game
from game.magic.triggers import notice


class Announcing(Asking, frozen=True):
    """A question about the spell or ability that is `state.scope.item`."""

    def prompt(self, state: Game, ask: Ask) -> Prompt:
        return Asking.prompt(self, state, ask)._replace(source=state.scope.item)


def current(state: Game) -> Play:
    play = state.objects[state.scope.item].play
    assert play is not None
    return play


def revise(state: Game, play: Play) -> None:
    state.scope = play.scope
    state.update(play.scope.item, play=play, x=play.scope.x, kicks=play.scope.kicks)


def announce(state: Game, how: Stacking) -> None:
    """All is chosen and paid. What the cost was paid with stays known to the effect."""
    play = replace(current(state), scope=replace(state.scope, did=False, acted=(), tally=0))
    state.update(play.scope.item, play=play)
    proclaim(state, play, how, targets.all_targets(play))


def proclaim(state: Game, play: Play, how: Stacking, newly_targeted: Ids) -> None:
    scope = play.scope
    if state.events is not None:
        wording = UNWORDED if scope.ability is None else scope.ability.wording
        aimed = tuple(map(state.who, targets.all_targets(play)))
        source, x = state.who(scope.this), scope.x if play.has_x else None
        state.emit(Stacked, scope.you, how, scope.item, source, wording, aimed, x, scope.kicks)
    if newly_targeted:
        once_each = dict.fromkeys(newly_targeted)
        notice(state, [Happening(Event.TARGETED, each, scope.item) for each in once_each])


class Modes(Announcing, frozen=True):
    def run(self, state: Game) -> Decision:
        play = current(state)
        scope, modal = state.scope, play.parts[0].effect
        if not isinstance(modal, Modal):  # It has been entwined.
            return ask_some(state, scope.you, Ask.MODE, (), 0, 0)
        options = tuple(
            Numbered(number, wording=mode.wording)
            for number, mode in enumerate(modal.modes)
            if affording.is_open_mode(state, play, mode.effect)
        )
        seat = (*seats(state, scope, modal.who), scope.you)[0]
        return ask_some(state, seat, Ask.MODE, options, modal.least, modal.most)

    def answer(self, state: Game, picked: tuple[Numbered, ...]) -> None:
        play = current(state)
        modal = play.parts[0].effect
        if isinstance(modal, Modal):
            modes = [modal.modes[number] for number in sorted(each.number for each in picked)]
            revise(state, replace(play, parts=tuple(Part(it.effect, it.wording) for it in modes)))


def aim(state: Game) -> None:
    play = current(state)
    for number, part in reversed(list(enumerate(play.parts))):
        state.push(*[_Aiming(number) for _target in targets.own_targets(play.scope, part.effect)])


def _with_picks(play: Play, number: int, picks: tuple[Pick, ...]) -> Play:
    parts = list(play.parts)
    parts[number] = replace(parts[number], picks=picks)
    return replace(play, parts=tuple(parts))


class _Aiming(Announcing, frozen=True):
    """The next target of one part."""

    number: int

    def _next(self, state: Game) -> tuple[Part, Scope, tuple[Target, ...]]:
        part = current(state).parts[self.number]
        left = targets.own_targets(state.scope, part.effect)[len(part.picks) :]
        return part, targets.with_picks(state.scope, part.picks), left

    def _picked(self, state: Game, things: Ids) -> Play:
        part, _scope, left = self._next(state)
        return _with_picks(current(state), self.number, (*part.picks, Pick(left[0].slot, things)))

    def run(self, state: Game) -> Decision:
        part, scope, left = self._next(state)
        options = tuple(targets.open_choices(state, scope, part.effect, left))
        least, most = targets.bounds(state, scope, part.effect, left[0])
        if scope.ability is None and abilities_of(state.card(scope.this), CostsMore):
            most = min(len(options), len(options) if most is None else most)
            while most > least and not affording.is_affordable(
                state, self._picked(state, options[:most])
            ):
                most -= 1
        return ask_some(state, scope.you, Ask.TARGET, options, least, most)

    def answer(self, state: Game, things: Ids) -> None:
        part, scope, left = self._next(state)
        if len(things) < targets.bounds(state, scope, part.effect, left[0])[0]:
            give_up(state)
            return
        if state.depth and len(targets.candidates(state, scope, left[0])) > len(things):
            state.landmark = None  # A repetition that a player chose proves no loop (104.4b).
        revise(state, self._picked(state, things))
        divided = targets.divisions_in(part.effect, scope.kicks > 0).get(left[0].slot)
        if divided is not None:
            state.push(*[_Dividing(self.number, amount(state, scope, divided))] * len(things))

    def prompt(self, state: Game, ask: Ask) -> Prompt:
        part = current(state).parts[self.number]
        return Prompt(ask, state.scope.item, wording=part.wording, amount=len(part.picks))


class _Dividing(Announcing, frozen=True):
    """The next share of a part's latest target."""

    number: int
    total: int

    def _pick(self, state: Game) -> Pick:
        return current(state).parts[self.number].picks[-1]

    def run(self, state: Game) -> Decision:
        pick = self._pick(state)
        after = len(pick.things) - len(pick.shares) - 1
        most = self.total - sum(pick.shares) - after
        return ask_number(state, state.scope.you, Ask.DIVIDE, 1 if after else most, most)

    def answer(self, state: Game, share: int) -> None:
        play = current(state)
        *earlier, pick = play.parts[self.number].picks
        shared = replace(pick, shares=(*pick.shares, share))
        revise(state, _with_picks(play, self.number, (*earlier, shared)))

    def prompt(self, state: Game, ask: Ask) -> Prompt:
        pick = self._pick(state)
        subject = pick.things[len(pick.shares)]
        return Prompt(ask, state.scope.item, subject, amount=self.total - sum(pick.shares))


def retarget(
    state: Game, item: int, seat: int, optional: bool, only: Ids | None, how: Stacking
) -> None:
    """A player may, or must if they can, change each target of a spell or ability."""
    play = state.objects[item].play
    assert play is not None
    state.push(
        *[
            _Reaiming(item, number, at, place, seat, optional, only)
            for number, part in enumerate(play.parts)
            for at, pick in enumerate(part.picks)
            for place in range(len(pick.things))
        ],
        later(_retargeted, item, () if how is Stacking.COPIED else targets.all_targets(play), how),
    )


def _retargeted(state: Game, item: int, before: Ids, how: Stacking) -> None:
    play = state.objects[item].play
    assert play is not None
    now = targets.all_targets(play)
    if now != before or how is Stacking.COPIED:
        proclaim(state, play, how, tuple(each for each in now if each not in before))


class _Reaiming(Asking, frozen=True):
    item: int
    number: int
    at: int
    place: int
    seat: int
    optional: bool
    only: Ids | None

    def _play(self, state: Game) -> Play:
        play = state.objects[self.item].play
        assert play is not None
        return play

    def run(self, state: Game) -> Decision:
        play = self._play(state)
        part = play.parts[self.number]
        target = targets.own_targets(play.scope, part.effect)[self.at]
        taken = set(part.picks[self.at].things)
        for other, pick in zip(
            targets.own_targets(play.scope, part.effect), part.picks, strict=True
        ):
            if other.another:
                taken.update(pick.things)
        options = tuple(
            each
            for each in targets.candidates(
                state, targets.with_picks(play.scope, part.picks), target
            )
            if each not in taken and (self.only is None or each in self.only)
        )
        return ask_some(state, self.seat, Ask.TARGET, options, 0 if self.optional else 1, 1)

    def answer(self, state: Game, picked: Ids) -> None:
        play = self._play(state)
        picks = list(play.parts[self.number].picks)
        things = list(picks[self.at].things)
        things[self.place] = picked[0] if picked else things[self.place]
        picks[self.at] = replace(picks[self.at], things=tuple(things))
        state.update(self.item, play=_with_picks(play, self.number, tuple(picks)))

    def prompt(self, state: Game, ask: Ask) -> Prompt:
        part = self._play(state).parts[self.number]
        old = part.picks[self.at].things[self.place]
        return Prompt(ask, self.item, old, part.wording, self.at, detail="new")
