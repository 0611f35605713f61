"""Magic in a coach's words: what a spell does if it resolves, and what a land makes possible."""

from collections.abc import Iterator, Sequence

from game.engine.decision import Answer, Kind
from game.engine.events import Event
from game.engine.language import N_, _, ngettext, quoted
from game.engine.notation import pending
from game.magic import events, names
from game.magic.events import Failure, Fate, Why
from game.magic.model.cards import Card
from game.magic.model.terms import Step, Type, Zone
from game.magic.objects import SEATS
from game.magic.options import (
    FLOAT,
    KEEP,
    NO,
    PASS,
    YES,
    Activate,
    Ask,
    Block,
    Cast,
    ManaAbility,
    Numbered,
    PlayLand,
    Word,
)
from game.magic.state import Game
from game.ui.coach.voices import magic_combat
from game.ui.coach.voices.magic_combat import fallen, name_of
from game.ui.coach.voices.voice import Move, Voice, listed
from game.ui.tables.magic import looks, previews, symbols
from game.ui.tables.magic.objects import Objects

Stages = Sequence[tuple[Game, Answer]]
Line = Sequence[Move[Game]]

_PICKS: dict[str, str] = {
    Ask.TARGET: N_("Target {cards}"),
    Ask.SEARCH: N_("Take {cards}"),
    Ask.DISCARD: N_("Discard {cards}"),
    Ask.SACRIFICE: N_("Sacrifice {cards}"),
    Ask.SCRY: N_("Put {cards} on the bottom"),
    Ask.ATTACK: N_("Attack with {cards}"),
    Ask.DEFENDER: N_("Attack {cards}"),
}
_NO_PICKS: dict[str, str] = {Ask.ATTACK: N_("Do not attack"), Ask.SCRY: N_("Leave on top")}
_OPENINGS = (Ask.PRIORITY, Ask.ATTACK, Ask.MULLIGAN)
_REMOVALS = {
    Zone.GRAVEYARD: N_("If it resolves, it gets rid of {cards}."),
    Zone.EXILE: N_("If it resolves, it exiles {cards}."),
    Zone.HAND: N_("If it resolves, it sends {cards} back to hand."),
}


def _is_land(card: Card) -> bool:
    return Type.LAND in card.types


def _castable(state: Game) -> set[int]:
    options = state.decision.options if state.decision else ()
    return {option.card for option in options if isinstance(option, Cast)}


class MagicVoice(Voice[Game]):
    def is_midway(self, start: Game, now: Game) -> bool:
        began, asked = pending(start).reason, pending(now).reason
        if asked in _OPENINGS or began == Ask.MULLIGAN or (asked == Ask.BLOCK != began):
            return False
        return (now.turn, now.step) == (start.turn, start.step)

    def idle(self, now: Game, *, between: bool) -> Sequence[Answer]:
        decision = pending(now)
        waiting = decision.seat != self.seat if between else bool(now.stack)
        return previews.usual_answer(decision) if waiting else ()

    def unveils(self, event: Event) -> bool:
        if isinstance(event, events.Moved) and event.seat != self.seat:
            return event.reveals or event.origin is Zone.HAND
        return event.reveals

    def is_routine(self, state: Game) -> bool:
        decision = pending(state)
        return decision.reason == Ask.PRIORITY and set(decision.options) <= {PASS, FLOAT}

    # Deeds

    def deed(self, stages: Stages) -> str:
        state, answer = stages[0]
        decision = pending(state)
        if decision.reason == Ask.PRIORITY:
            return self._with_priority(stages)
        if decision.reason == Ask.BLOCK:
            return self._blocks(stages)
        if decision.reason == Ask.MULLIGAN:
            return _("Keep this hand") if answer == KEEP else _("Take a mulligan")
        if decision.reason in (Ask.PAY, Ask.EXTRA):
            return _("Pay") if answer == YES else _("Don’t pay")
        if decision.kind is Kind.NUMBER:
            return _("Choose {cards}").format(cards=answer)
        picks = [answer] if decision.kind is Kind.ONE else answer
        labels = [self._label(state, option) for option in picks]
        if decision.kind is Kind.ORDER:
            return _("Put them in this order: {cards}").format(cards=", ".join(labels))
        if not labels:
            return _(_NO_PICKS.get(decision.reason, N_("Choose none")))
        return _(_PICKS.get(decision.reason, N_("Choose {cards}"))).format(cards=listed(labels))

    def _label(self, state: Game, option: Answer) -> str:
        match option:
            case int(thing) | ManaAbility(thing) | Cast(thing) | PlayLand(thing) | Activate(thing):
                seen = Objects(state.view(self.seat), (), self.names)
                return seen.name(thing) or _("a card")
            case Word(word):
                return names.word_name(word)
            case Numbered(number) if pending(state).reason == Ask.MODE:
                return _("mode {n}").format(n=number + 1)
            case Numbered(number, source):
                return str(number + 1) if source is None else self._label(state, source)
        return quoted({YES: _("Yes"), NO: _("No")}.get(option, _("Done")))

    def _with_priority(self, stages: Stages) -> str:
        state, answer = stages[0]
        if answer == FLOAT:
            return _("Tap for mana")
        if answer == PASS:
            return self._passing(state)
        card = self._label(state, answer)
        if isinstance(answer, PlayLand):
            return _("Play {card}").format(card=card)
        asked = [(pending(each).reason, each, given) for each, given in stages[1:]]
        aims = [
            self._label(at, it) for ask, at, given in asked if ask == Ask.TARGET for it in given
        ]
        if isinstance(answer, Cast):
            text = _("Cast {card}, targeting {cards}") if aims else _("Cast {card}")
        else:
            text = _("Activate {card}, targeting {cards}") if aims else _("Activate {card}")
        xs = "".join(f" (X = {given})" for ask, _at, given in asked if ask == Ask.X)
        return text.format(card=card + xs, cards=listed(aims))

    def _passing(self, state: Game) -> str:
        if state.stack:
            return _("Let {card} resolve").format(card=self._label(state, state.stack[-1]))
        if state.active == self.seat and state.step is Step.SECOND_MAIN:
            return _("End your turn")
        return _("Play nothing now, and go on")

    def _blocks(self, stages: Stages) -> str:
        state = stages[0][0]
        gangs: dict[int, list[str]] = {}
        for block in (answer for _state, answer in stages if isinstance(answer, Block)):
            gangs.setdefault(block.attacker, []).append(name_of(state, block.blocker))
        pairs = [
            _("{card} with {cards}").format(card=name_of(state, attacker), cards=listed(blockers))
            for attacker, blockers in gangs.items()
        ]
        if pairs:
            return _("Block {pairs}").format(pairs="; ".join(pairs))
        begun = any(thing.blocking for thing in state.view(self.seat).battlefield)
        return _("Block no more") if begun else _("Do not block")

    # Reasons

    def reasons(self, line: Line) -> Iterator[str]:
        move = line[0]
        state, answer, rival = move.before, move.answer, self.names[1 - self.seat]
        match pending(state).reason:
            case Ask.MULLIGAN:
                hand = [state.card(each) for each in state.hand(self.seat)]
                text = ngettext(
                    "It has {n} land in {total} cards.",
                    "It has {n} lands in {total} cards.",
                    lands := sum(map(_is_land, hand)),
                )
                yield text.format(n=lands, total=len(hand))
            case Ask.ATTACK if answer:
                yield from magic_combat.for_attacking(move.after, self.seat, rival)
            case Ask.ATTACK:
                yield from magic_combat.for_holding_back(state, self.seat)
            case Ask.BLOCK:
                blocks = [given for _state, given in move.stages if isinstance(given, Block)]
                yield from magic_combat.for_blocking(state, self.seat, blocks)
            case Ask.PRIORITY if answer == PASS:
                yield from self._waiting(line)
            case Ask.PRIORITY if isinstance(answer, PlayLand):
                yield from self._land(line)
            case Ask.DISCARD | Ask.SCRY | Ask.SEARCH:
                yield from self._mana_count(state)
            case _:
                yield from list(self._effects(move)) or self._printed(move)

    def _lands(self, state: Game) -> int:
        own = (each for each in state.battlefield if state.controller(each) == self.seat)
        return sum(_is_land(state.card(each)) for each in own)

    def _mana_count(self, state: Game) -> Iterator[str]:
        held = sum(_is_land(state.card(each)) for each in state.hand(self.seat))
        text = _("Your lands: {played} on the battlefield and {held} in hand.")
        yield text.format(played=self._lands(state), held=held)

    def _land(self, line: Line) -> Iterator[str]:
        before, after = line[0].before, line[0].after
        opened = set() if line[0].guesses else _castable(after) - _castable(before)
        cast = [move for move in line if isinstance(move.answer, Cast)]
        if spells := [name_of(move.before, move.answer.card) for move in cast]:
            yield _("Then you can cast {cards}.").format(cards=listed(spells))
        elif opened:
            text = _("It gives you the mana for {card}.")
            yield text.format(card=name_of(before, min(opened)))
        else:
            count = self._lands(before) + 1
            text = ngettext("It is your first land.", "That makes {n} lands.", count)
            yield text.format(n=count)
            held = map(before.card, before.hand(self.seat))
            dear = [(it.cost.value, names.card_name(it)) for it in held if it.cost]
            if wanted := min((each for each in dear if each[0] > count), default=None):
                yield _("You need {n} for {card}.").format(n=wanted[0], card=wanted[1])

    def _waiting(self, line: Line) -> Iterator[str]:
        state = line[0].before
        held = sorted({name_of(state, card) for card in _castable(state)})
        later = [move for move in line[1:] if isinstance(move.answer, Cast | PlayLand)]
        if held and state.active == self.seat and state.step is Step.UPKEEP and not state.stack:
            yield _("See what you draw before you spend your mana.")
        for move in line[1:]:
            if pending(move.before).reason == Ask.ATTACK and move.answer:
                attackers = listed(name_of(move.before, each) for each in move.answer)
                yield _("Next, attack with {cards}.").format(cards=attackers)
        if later:
            cards = listed(name_of(move.before, move.answer.card) for move in later)
            yield _("Later this turn you can play {cards}.").format(cards=cards)
            return
        if self.is_routine(state):
            yield _("There is nothing that you can play.")
        elif held:
            yield _("Keep {cards} for a better moment.").format(cards=listed(held[:3]))
        else:
            yield _("None of your abilities gains anything now.")

    def _effects(self, move: Move[Game]) -> Iterator[str]:
        before, rival = move.before, 1 - self.seat
        for failed in move.of(events.Failed):
            if failed.seat == rival and failed.source.card and failed.failure is Failure.COUNTERED:
                card = names.card_name(failed.source.card)
                yield _("If it resolves, it counters {card}.").format(card=card)
        for zone, text in _REMOVALS.items():
            if gone := fallen(before, move.events, rival, zone):
                yield _(text).format(cards=listed(name_of(before, each) for each in gone))
        if not move.guesses and pending(before).reason == Ask.PRIORITY:
            yield from magic_combat.for_a_trick(before, move, self.seat)
        for change in [it for it in move.of(events.LifeChanged) if it.seat == rival][-1:]:
            if change.change < 0:
                text = _("It takes {name} down to {n} life.")
                yield text.format(name=self.names[rival], n=change.life)
        yield from self._arrivals(move)
        yield from self._growth(move)
        own = [it for it in move.guesses if isinstance(it, events.Moved) and it.seat == self.seat]
        if drawn := sum(each.why is Why.DRAWN for each in own):
            yield ngettext("You draw {n} card.", "You draw {n} cards.", drawn).format(n=drawn)
        if gained := sum(it.change for it in move.of(events.LifeChanged) if it.seat == self.seat):
            yield from [_("You gain {n} life.").format(n=gained)] * (gained > 0)
        for each in move.of(events.Befell):
            if each.fate is Fate.CONTROLLED and each.what.card and each.what.id not in SEATS:
                yield _("You gain control of {card}.").format(card=names.card_name(each.what.card))

    def _arrivals(self, move: Move[Game]) -> Iterator[str]:
        come = [
            each.what.card
            for each in move.of(events.Moved)
            if each.destination is Zone.BATTLEFIELD and each.seat == self.seat and each.what.card
        ]
        bodies = [card for card in come if Type.CREATURE in card.types]
        if len(bodies) > 1:
            yield _("It adds {n} creatures to your side.").format(n=len(bodies))
        elif bodies:
            card = bodies[0]
            words = [
                _(text).lower() for key, text in names.KEYWORDS.items() if key in card.keywords
            ]
            text = _("It adds a creature to your side: {body}.")
            size = [f"{card.power}/{card.toughness}"] * bool(card.toughness)
            yield from [text.format(body=", ".join([*size, *words]))] * bool(size)

    def _growth(self, move: Move[Game]) -> Iterator[str]:
        before, after = move.before, move.after
        for thing in () if move.guesses else before.battlefield:
            if after.is_permanent(thing):
                was, now = before.card(thing), after.card(thing)
                if (was.power, was.toughness) != (now.power, now.toughness):
                    size = f"{now.power}/{now.toughness}"
                    yield _("{card} becomes {size}.").format(card=names.card_name(now), size=size)

    def _printed(self, move: Move[Game]) -> Iterator[str]:
        """The card's own words, for what leaves no mark at once."""
        texts = [each.wording for each in move.of(events.Stacked) if each.seat == self.seat]
        if isinstance(move.answer, Cast):
            texts += [each.wording for each in move.before.card(move.answer.card).abilities]
        said = [text for text in map(looks.worded, texts) if " " in text and text.endswith(".")]
        for text in said[:1]:
            yield quoted(symbols.spelled(text))
