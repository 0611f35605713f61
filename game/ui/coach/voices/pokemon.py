"""Pokémon in a coach's words: Knock Outs, Energy for attacks, and who is in danger."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest

from game.engine.decision import Answer, Kind
from game.engine.events import Event
from game.engine.language import N_, _, ngettext, quoted
from game.engine.notation import pending
from game.pokemon import cards, events, figures, forecast, prompts, wording
from game.pokemon.cards import Zone
from game.pokemon.forecast import Report
from game.pokemon.options import NONE, Option, Reason, Verb
from game.pokemon.state import Battle
from game.ui.coach.voices import pokemon_merits as merits
from game.ui.coach.voices.voice import Move, Voice, listed
from game.ui.tables.pokemon.wording import wording as printed_words

Line = Sequence[Move[Battle]]

_DEEDS = {
    Verb.START: N_("Start with {card}"),
    Verb.BENCH: N_("Put {card} on your Bench"),
    Verb.EVOLVE: N_("Evolve {pokemon} into {card}"),
    Verb.ATTACH: N_("Attach {card} to {pokemon}"),
    Verb.PLAY: N_("Play {card}"),
    Verb.RETREAT: N_("Retreat, and send in {pokemon}"),
    Verb.USE: N_("Use {label}"),
    Verb.ATTACK: N_("Attack with {label}"),
    Verb.END: N_("End your turn"),
    Verb.DONE: N_("Go on"),
}
_PICKS: dict[str, str] = {
    Reason.TAKE: N_("Take {cards}"),
    Reason.DISCARD: N_("Discard {cards}"),
    Reason.PROMOTE: N_("Send in {cards}"),
    Reason.ORDER: N_("Put them in this order: {cards}"),
}
_OPENINGS = (Reason.ACTION, Reason.START, Reason.SET_UP, Reason.EXTRA, Reason.PRIZE, Reason.PROMOTE)
_REMINDER = re.compile(r" \([^)]*\)")


def _named(state: Battle, number: int) -> str:
    """A Pokémon in play, told from its namesakes."""
    pokemon = state.find(number)
    if pokemon is None:
        return ""
    title, side = state.kit.title(pokemon.card), state.sides[pokemon.seat]
    if sum(state.kit.title(each.card) == title for each in side.team) == 1:
        return title
    if pokemon is side.active:
        return _("{pokemon} (Active)").format(pokemon=title)
    return _("{pokemon} (Bench {n})").format(pokemon=title, n=side.bench.index(pokemon) + 1)


def _picked(state: Battle, option: Option) -> str:
    if option.verb is Verb.POKEMON:
        return _named(state, option.pokemon)
    return _("a card") if option.card == NONE else state.kit.title(option.card)


def _verb(move: Move[Battle]) -> Verb | None:
    return move.answer.verb if isinstance(move.answer, Option) else None


class PokemonVoice(Voice[Battle]):
    def is_midway(self, start: Battle, now: Battle) -> bool:
        return now.turn == start.turn and pending(now).reason not in _OPENINGS

    def unveils(self, event: Event) -> bool:
        if isinstance(event, events.Moved) and event.seat != self.seat:
            return event.reveals or event.origin.zone is Zone.HAND
        return event.reveals or isinstance(event, events.Mulligan)

    def is_routine(self, state: Battle) -> bool:
        decision = pending(state)
        return decision.reason == Reason.PRIZE and set(
            state.view(self.seat).sides[self.seat].prizes
        ) == {None}

    def deed(self, stages: Sequence[tuple[Battle, Answer]]) -> str:
        state, answer = stages[0]
        decision = pending(state)
        if decision.kind is Kind.NUMBER:
            text = _("Draw {n} more") if decision.reason == Reason.EXTRA else _("Choose {cards}")
            return text.format(n=answer, cards=answer)
        if decision.reason == Reason.PRIZE:
            return ngettext("Take a Prize card", "Take your Prize cards", len(answer))
        if decision.kind is not Kind.ONE:
            names = [_picked(state, option) for option in answer]
            things = ", ".join(names) if decision.kind is Kind.ORDER else listed(names)
            text = _PICKS.get(decision.reason, N_("Choose {cards}"))
            return _(text).format(cards=things) if names else _("Choose none")
        label = prompts.label(state, answer)
        if decision.reason == Reason.ATTACK or answer.verb not in _DEEDS:
            return _("Choose “{label}”").format(label=label)
        card = "" if answer.card == NONE else state.kit.title(answer.card)
        pokemon = _named(state, answer.pokemon)
        return _(_DEEDS[answer.verb]).format(card=card, pokemon=pokemon, label=label)

    def reasons(self, line: Line) -> Iterator[str]:
        move = line[0]
        yield from self._knock_outs(move)
        own = self._of_the_move(move)
        then = [*self._then(line)] or [*self._within_reach(line)]
        yield from [*own][:1] if then else own
        yield from then

    def _of_the_move(self, move: Move[Battle]) -> Iterator[str]:
        state, answer = move.before, move.answer
        match _verb(move) or pending(state).reason:
            case Verb.ATTACK if pending(state).reason == Reason.ACTION:
                yield from self._attacking(move)
            case Verb.ATTACH:
                yield from self._attaching(move)
            case Verb.EVOLVE:
                yield from self._evolving(move)
            case Verb.BENCH:
                yield from merits.benching(state, self.seat, answer.card)
            case Verb.START:
                yield from merits.starting(state, self.seat, answer.card)
            case Verb.RETREAT:
                yield from merits.danger(state, self.seat)
                yield from merits.fighter(state, self.seat, answer.pokemon)
            case Verb.END:
                if all(option.verb is not Verb.ATTACK for option in pending(state).options):
                    yield _("You have no attack to use this turn.")
                if not pending(state).forced:
                    yield _("Nothing else that you could do now helps.")
            case Reason.PRIZE:
                yield from [_("They lie face down, so any will do.")] * self.is_routine(state)
            case Reason.EXTRA if answer:
                yield _("The extra cards cost you nothing.")
            case Reason.PROMOTE | Reason.SWITCH if answer:
                yield from merits.fighter(state, self.seat, answer[0].pokemon)
            case Reason.TAKE | Reason.PICK if answer and answer[0].card != NONE:
                uses = [
                    [*merits.use_of(state, self.seat, it.card)] for it in answer if it.card != NONE
                ]
                # A word for each card comes before a second word for any.
                yield from filter(None, chain(*zip_longest(*uses)))
                yield from self._effects(move)
            case Reason.DISCARD if answer and answer[0].seat == self.seat:
                yield from merits.spare(state, self.seat, answer[0].card)
            case _:
                yield from self._effects(move)

    def _knock_outs(self, move: Move[Battle]) -> Iterator[str]:
        fallen = [it.pokemon for it in move.of(events.KnockedOut) if it.pokemon.seat != self.seat]
        if fallen:
            names = listed(move.before.kit.title(each.card) for each in fallen)
            yield _("It Knocks Out {pokemon}.").format(pokemon=names)

    def _then(self, line: Line) -> Iterator[str]:
        """The attack that the turn can end with."""
        for move in line[1:]:
            target = move.before.sides[1 - self.seat].active
            if _verb(move) is not Verb.ATTACK or target is None:
                continue
            report = self._report(move)
            if report is not None and report.least:
                lethal = report.least >= figures.remaining_hp(move.before, target)
                text = (
                    _("Then {attack} can Knock Out {pokemon}.")
                    if lethal
                    else _("Then {attack} can do {n} damage to {pokemon}.")
                )
                pokemon = move.before.kit.title(target.card)
                if lethal or _verb(line[0]) in (Verb.ATTACH, Verb.RETREAT, Verb.EVOLVE):
                    yield text.format(
                        attack=merits.attack_of(move.before, report),
                        pokemon=pokemon,
                        n=report.least,
                    )

    def _within_reach(self, line: Line) -> Iterator[str]:
        """The Knock Out that a card is played in the hope of."""
        move, state = line[0], line[-1].before
        own, target = (state.sides[seat].active for seat in (self.seat, 1 - self.seat))
        hoping = _verb(move) in (Verb.PLAY, Verb.USE) and line[-1].guesses
        if not hoping or state.attached or own is None or target is None:
            return
        hp = figures.remaining_hp(state, target)
        lethal = [report for report in forecast.reports(state, own.id) if report.least >= hp]
        report = min(lethal, key=lambda it: len(it.lacking), default=None)
        if report is not None and len(report.lacking) == 1:
            text = _("{attack} is one Energy short of Knocking Out {pokemon}.")
            yield text.format(
                attack=merits.attack_of(state, report), pokemon=state.kit.title(target.card)
            )

    def _report(self, move: Move[Battle]) -> Report | None:
        active = move.before.sides[self.seat].active
        reports = forecast.reports(move.before, active.id) if active else []
        return next((report for report in reports if report.option == move.answer), None)

    def _attacking(self, move: Move[Battle]) -> Iterator[str]:
        state, report = move.before, self._report(move)
        fallen = {each.pokemon.id for each in move.of(events.KnockedOut)}
        hits = [it for it in move.of(events.Damaged) if it.pokemon.seat != self.seat and it.amount]
        for hit in hits[:1]:
            if (victim := state.find(hit.pokemon.id)) and victim.id not in fallen:
                text = _("It does {n} damage to {pokemon}, which has {hp} HP left.")
                hp = figures.remaining_hp(state, victim)
                text = text if hit.amount < hp else _("It Knocks Out {pokemon}.")
                name = state.kit.title(victim.card)
                yield text.format(n=hit.amount, pokemon=name, hp=hp - hit.amount)
            if hit.weak:
                yield _("The attack hits its Weakness.")
        if not hits and report is not None and report.most != 0:
            text = _("It does {least} to {most} damage, as luck has it.")
            if report.most is None:
                text = _("It does {least} damage or more, as luck has it.")
            elif report.most == report.least:
                text = _("It can do {least} damage.")
            yield text.format(least=report.least, most=report.most)
        for each in move.of(events.Afflicted):
            if each.pokemon.seat != self.seat and each.pokemon.id not in fallen:
                text = _("It leaves {pokemon} {status}.")
                name, status = state.kit.title(each.pokemon.card), wording.status_name(each.status)
                yield text.format(pokemon=name, status=status)
        if report is not None and report.most == 0 and not hits:
            yield from self._effects(move)

    def _attaching(self, move: Move[Battle]) -> Iterator[str]:
        before, after, number = move.before, move.after, move.answer.pokemon
        if before.kit.cards[move.answer.card].kind not in cards.ENERGY:
            yield from self._health(move) or _printed(before, move.answer)
            return
        if paying := _paying(move, number):
            yield from paying
        elif after.decision is not None and not move.guesses:
            could, can = (
                any(option.verb is Verb.RETREAT for option in pending(state).options)
                for state in (before, after)
            )
            spare = _("You may attach only one Energy a turn, so build some up for later.")
            yield _("That pays for a retreat.") if can and not could else spare

    def _health(self, move: Move[Battle]) -> list[str]:
        was, now = (state.find(move.answer.pokemon) for state in (move.before, move.after))
        if was is None or now is None:
            return []
        old, new = figures.max_hp(move.before, was), figures.max_hp(move.after, now)
        return [_("Its HP goes from {old} to {new}.").format(old=old, new=new)] * (new > old)

    def _evolving(self, move: Move[Battle]) -> Iterator[str]:
        yield from self._health(move)
        pokemon = move.before.find(move.answer.pokemon)
        if pokemon is not None and pokemon.statuses:
            yield _("Evolving ends its Special Conditions.")
        yield from merits.abilities(move.before, move.answer.card)

    def _effects(self, move: Move[Battle]) -> Iterator[str]:
        """What a Trainer or an Ability does."""
        found = [text for event in move.events for text in self._told(move, event)]
        back = [
            move.before.kit.title(card)
            for it in move.of(events.Moved)
            if (it.seat, it.origin.zone, it.to.zone) == (self.seat, Zone.DISCARD, Zone.HAND)
            for card in it.cards
            if card is not None
        ]
        if back:
            found.append(_("You get {cards} back.").format(cards=listed(back)))
        for first in move.guesses[:1]:
            if isinstance(first, events.Moved) and first.drawn and first.seat == self.seat:
                text = ngettext("You draw {n} card.", "You draw {n} cards.", len(first.cards))
                found.append(text.format(n=len(first.cards)))
        if not found and _verb(move) in (Verb.PLAY, Verb.USE, Verb.ATTACK):
            found = _printed(move.before, move.answer)
        yield from found

    def _told(self, move: Move[Battle], event: Event) -> Iterator[str]:
        state, title = move.before, move.before.kit.title
        match event:
            case events.Switched(who) if who.seat == self.seat:
                yield from merits.danger(state, self.seat)
                yield _("It brings in {pokemon}.").format(pokemon=title(who.card))
            case events.Switched(who) if pokemon := state.find(who.id):
                text = _("It drags out {pokemon}, which has {hp} HP left.")
                yield text.format(pokemon=title(who.card), hp=figures.remaining_hp(state, pokemon))
            case events.Moved(self.seat, (int(card), *_more), _origin, to):
                if to.zone is Zone.ATTACHED and to.pokemon and state.kit.cards[card].provides:
                    text = _("{pokemon} gets {card}.")
                    yield text.format(pokemon=title(to.pokemon.card), card=title(card))
                    yield from _paying(move, to.pokemon.id)
            case events.Moved(origin=origin) if origin.zone is Zone.ATTACHED:
                yield from self.logged(move.after, [event])
            case events.Damaged() | events.Healed() | events.Afflicted() | events.Evolved():
                yield from self.logged(move.after, [event])


def _paying(move: Move[Battle], number: int) -> list[str]:
    """The attack that a Pokémon's new Energy brings nearest."""
    lacked = {it.option: len(it.lacking) for it in forecast.reports(move.before, number)}
    reports = [] if move.guesses else forecast.reports(move.after, number)
    nearer = [report for report in reports if len(report.lacking) < lacked.get(report.option, 0)]
    if not nearer:
        return []
    report = min(nearer, key=lambda it: (len(it.lacking), -it.least))
    text = _("That pays for {attack}.")
    if count := len(report.lacking):
        text = ngettext(
            "{attack} then needs one more Energy.", "{attack} then needs {n} more Energy.", count
        )
    return [text.format(attack=merits.attack_of(move.after, report), n=count)]


def _printed(state: Battle, option: Option) -> list[str]:
    """The card's own words, without their reminders."""
    words = printed_words(state.kit.records[option.card])
    moves = words.attacks if option.verb is Verb.ATTACK else words.abilities
    texts = [each.text for each in moves[option.index :]] if words.is_pokemon else words.rules
    return [quoted(_REMINDER.sub("", text)) for text in texts[:1] if text]
