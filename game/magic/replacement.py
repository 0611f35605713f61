"""Replacement and prevention: what is about to happen is changed before it does (614-616)."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.engine.decision import Decision
from game.engine.state import Frame
from game.magic.events import Befell, Fate, Prevented
from game.magic.frames import Asking, Do, ask_number, ask_one, later, within
from game.magic.layers import Source
from game.magic.meaning import amount
from game.magic.model.amounts import Event, Value, Variable
from game.magic.model.cards import Instead, Prevent
from game.magic.model.effects import Destroy
from game.magic.model.references import THIS
from game.magic.model.terms import Keyword, Wording, Zone, walk
from game.magic.objects import SEATS, Happening, with_pair
from game.magic.options import NO, YES, Ask, Numbered, Plain
from game.magic.permanents import leave_combat, set_tapped
from game.magic.replacers import (
    Innate,
    Proposal,
    as_seen,
    is_preventable,
    new_victim,
    planeswalkers,
    replacers_of,
    scope_for,
)
from game.magic.sight import Prompt
from game.magic.state import Game

_MORE_THAN_DAMAGE = {Keyword.DEATHTOUCH, Keyword.INFECT, Keyword.WITHER, Keyword.LIFELINK}

Commit = Callable[[Game, tuple[Proposal, ...]], None]


_INNATE_WORDS = {
    Innate.PROTECTION: Wording("Protection", "Protezione"),
    Innate.REDIRECTION: Wording("Redirect to a planeswalker", "Deviazione su un planeswalker"),
    Innate.REGENERATION: Wording("Regeneration", "Rigenerazione"),
    Innate.TOTEM_ARMOR: Wording("Totem armor", "Armatura totem"),
}


class _Progress(NamedTuple):
    commit: Commit
    pending: tuple[Proposal, ...]
    settled: tuple[Proposal, ...] = ()
    afterwards: tuple[Frame, ...] = ()
    answered: tuple[tuple[int, Prevent, int], ...] = ()
    """The preventions that have been applied, by holder, and to whose damage."""


def propose(state: Game, commit: Commit, proposals: Sequence[Proposal]) -> None:
    """Have these happen together, as replaced. What follows them must be pushed beforehand."""
    if state.scope.applied:
        proposals = [replace(each, applied=state.scope.applied) for each in proposals]
    for each in proposals:
        if replacers_of(state, each):
            break
    else:
        if proposals:
            commit(state, tuple(proposals))
        return
    if len(proposals) > 1:
        # The active player makes their choices first (616.1).
        proposals = sorted(
            proposals, key=lambda it: _affected_player(state, it.happening) != state.active
        )
    _proceed(state, _Progress(commit, tuple(proposals)))


def _proceed(state: Game, progress: _Progress) -> None:
    commit, pending, settled, afterwards, _answered = progress
    for number, proposal in enumerate(pending):
        if replacers_of(state, proposal):
            rest = progress._replace(pending=pending[number:], settled=settled + pending[:number])
            state.push(_Choosing(rest))
            return
    state.push(*afterwards)
    if settled or pending:
        commit(state, settled + pending)


def _affected_player(state: Game, happening: Happening) -> int:
    damage = happening.event is Event.DEALS_DAMAGE
    return state.controller(happening.other if damage else happening.subject)


def _holder(source: Source) -> int:
    return source.holder if source.lasting is None else source.lasting.scope.this


class _Choosing(Asking, frozen=True):
    """The affected player picks the effect that applies first (616.1)."""

    progress: _Progress

    def run(self, state: Game) -> Decision:
        proposal = self.progress.pending[0]
        options: dict[object, Numbered] = {}
        for number, source in enumerate(replacers_of(state, proposal)):
            ability, holder = source.ability, _holder(source)
            wording = _INNATE_WORDS[ability] if isinstance(ability, Innate) else ability.wording
            name = ability if isinstance(ability, Innate) else state.card(holder).name
            # Twins that are not used up come to the same in either order.
            twins = source.lasting is None and ability is not Innate.TOTEM_ARMOR
            key = (ability, name, state.controller(holder)) if twins else number
            options.setdefault(key, Numbered(number, holder, str(name), wording))
        seat = _affected_player(state, proposal.happening)
        return ask_one(state, seat, Ask.REPLACE, tuple(options.values()) or (NO,))

    def answer(self, state: Game, option: Numbered | Plain) -> None:
        proposal = self.progress.pending[0]
        if isinstance(option, Plain):
            _proceed(state, self.progress)
            return
        source = replacers_of(state, proposal)[option.number]
        marked = replace(proposal, applied=(*proposal.applied, (source.holder, source.place)))
        progress = self.progress._replace(pending=(marked, *self.progress.pending[1:]))
        if source.ability is Innate.REDIRECTION:
            state.push(_Redirecting(progress))
        elif isinstance(source.ability, Instead) and source.ability.optional:
            state.push(_Opting(progress, source))
        elif source.lasting is not None and source.lasting.left:
            state.push(_Sharing(progress, source))
        else:
            _apply(state, progress, source)

    def prompt(self, state: Game, ask: Ask) -> Prompt:
        happening = self.progress.pending[0].happening
        damage = happening.event is Event.DEALS_DAMAGE
        subject = happening.other if damage else happening.subject
        return Prompt(ask, None, subject, amount=happening.amount, detail=happening.event)


class _Opting(Asking, frozen=True):
    progress: _Progress
    source: Source

    def run(self, state: Game) -> Decision:
        return ask_one(state, self.source.scope(state).you, Ask.MAY, (YES, NO))

    def answer(self, state: Game, option: Plain) -> None:
        if option is YES:
            _apply(state, self.progress, self.source)
        else:
            _proceed(state, self.progress)

    def prompt(self, state: Game, ask: Ask) -> Prompt:
        return Prompt(ask, _holder(self.source), wording=self.source.ability.wording)


class _Redirecting(Asking, frozen=True):
    """306.7."""

    progress: _Progress

    def run(self, state: Game) -> Decision:
        happening = self.progress.pending[0].happening
        options = (happening.other, *planeswalkers(state, happening.other))
        return ask_one(state, state.controller(happening.subject), Ask.REDIRECT, options)

    def answer(self, state: Game, victim: int) -> None:
        proposal, *rest = self.progress.pending
        if victim not in SEATS:
            state.emit(
                Befell, state.who(proposal.happening.other), Fate.REDIRECTED, state.who(victim)
            )
        redirected = _with(proposal, other=victim)
        _proceed(state, self.progress._replace(pending=(redirected, *rest)))

    def prompt(self, state: Game, ask: Ask) -> Prompt:
        happening = self.progress.pending[0].happening
        return Prompt(ask, happening.subject, happening.other, amount=happening.amount)


class _Sharing(Asking, frozen=True):
    """How much of a shield goes on this hit, if it can't stop all that come together (615.7)."""

    progress: _Progress
    source: Source

    def run(self, state: Game) -> Decision:
        this, *others = self.progress.pending
        hit, left = this.happening, self.source.lasting.left if self.source.lasting else 0
        rivals = [it.happening for it in others if self.source in replacers_of(state, it)]
        most = min(left, hit.amount)
        cards = [state.card(each.subject) for each in (hit, *rivals)]
        alike = all(each.other == hit.other for each in rivals) and not any(
            card.abilities or card.keywords & _MORE_THAN_DAMAGE for card in cards
        )
        least = most if alike else max(0, min(most, left - sum(each.amount for each in rivals)))
        return ask_number(state, _affected_player(state, hit), Ask.PREVENT, least, most)

    def answer(self, state: Game, much: int) -> None:
        _apply(state, self.progress, self.source, much)

    def prompt(self, state: Game, ask: Ask) -> Prompt:
        hit, lasting = self.progress.pending[0].happening, self.source.lasting
        left = lasting.left if lasting else 0
        return Prompt(ask, hit.subject, hit.other, self.source.ability.wording, left)


def _with(proposal: Proposal, **fields: Any) -> Proposal:
    return replace(proposal, happening=replace(proposal.happening, **fields))


_Outcome = tuple[list[Proposal], tuple[Frame, ...]]


def _apply(state: Game, progress: _Progress, source: Source, share: int | None = None) -> None:
    proposal = progress.pending[0]
    if isinstance(source.ability, Instead):
        left, frames = _instead(state, source, proposal)
    elif isinstance(source.ability, Prevent):
        left, frames = _prevent(state, source, proposal, share)
        # Damage that is dealt at once is one event, so what does not count it is done once.
        counts = any(isinstance(each, Value) for each in walk(source.ability.then))
        key = (source.holder, source.ability, proposal.happening.other)
        frames = frames if counts or key not in progress.answered else ()
        progress = progress._replace(answered=(*progress.answered, key))
    else:
        left, frames = [], _by_the_rules(state, source, proposal.happening)
    # "The next time" that a source deals damage is all that it deals at once.
    others = progress.pending[1:] if isinstance(source.ability, Prevent) else ()
    once = source.lasting is not None and source.lasting.once
    if once and not any(source in replacers_of(state, each) for each in others):
        state.set_lasting(tuple(each for each in state.lasting if each.stamp != source.holder))
    pending = (*left, *progress.pending[1:])
    _proceed(state, progress._replace(pending=pending, afterwards=progress.afterwards + frames))


def _instead(state: Game, source: Source, proposal: Proposal) -> _Outcome:
    instead: Instead = source.ability
    happening = proposal.happening
    scope = scope_for(state, source, as_seen(instead, proposal))
    scope = replace(scope, applied=proposal.applied, follows=(*scope.follows, happening.subject))
    frames = () if instead.effect is None else within(scope, Do(instead.effect))
    hidden = happening.origin in (Zone.HAND, Zone.LIBRARY) and source.holder != happening.subject
    affected = happening.other if hidden else happening.subject
    state.emit(Befell, state.who(affected), Fate.REPLACED, state.who(_holder(source)))
    if instead.destination is not None:
        return [_with(proposal, destination=instead.destination)], frames
    much = 0 if instead.amount is None else amount(state, scope, instead.amount)
    return [_with(proposal, amount=much)] if much > 0 else [], frames


def _prevent(state: Game, source: Source, proposal: Proposal, share: int | None) -> _Outcome:
    prevent: Prevent = source.ability
    happening, lasting = proposal.happening, source.lasting
    scope = scope_for(state, source, happening)
    victim = new_victim(state, scope, prevent)
    much = happening.amount
    if share is not None and lasting is not None:
        much = share
        worn = (replace(lasting, left=lasting.left - much),) if lasting.left > much else ()
        state.set_lasting(tuple(each for each in state.lasting if each != lasting) + worn)
    elif prevent.amount is not None:
        much = max(0, min(much, amount(state, scope, prevent.amount)))
    scope = replace(scope, amount=much, applied=proposal.applied)
    if victim is None and not is_preventable(state, proposal):
        much = 0
    left = [_with(proposal, amount=happening.amount - much)] if much < happening.amount else []
    if much and victim is None:
        state.emit(Prevented, state.who(_holder(source)), state.who(happening.other), much)
    elif much and victim is not None:
        state.emit(Befell, state.who(happening.other), Fate.REDIRECTED, state.who(victim))
        left.append(_with(proposal, other=victim, amount=much))
    if prevent.then is None or not scope.amount:
        return left, ()
    results = with_pair(scope.results, Variable.PREVENTED, much)
    return left, within(replace(scope, results=results), Do(prevent.then))


def _by_the_rules(state: Game, source: Source, happening: Happening) -> tuple[Frame, ...]:
    holder, subject = source.holder, happening.subject
    if source.ability is Innate.PROTECTION:
        state.emit(Prevented, state.who(holder), state.who(holder), happening.amount)
        return ()
    state.update(subject, damage=0, deathtouched=False)
    if source.ability is Innate.TOTEM_ARMOR:
        state.emit(Befell, state.who(subject), Fate.REPLACED, state.who(holder))
        return within(state.scope_of(holder), Do(Destroy(THIS)))
    state.emit(Befell, state.who(subject), Fate.REGENERATED)
    state.update(subject, shields=state.objects[subject].shields - 1)
    leave_combat(state, subject)
    return (later(set_tapped, (subject,), True),)
