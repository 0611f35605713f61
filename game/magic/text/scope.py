"""What an ability has said so far, which gives "it", "that player" and "the rest" a meaning."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from game.engine.files import Data
from game.magic.model.effects import Duration
from game.magic.model.joining import Choose, Note, Remember
from game.magic.model.references import (
    HOST,
    OTHER,
    SUBJECT,
    THIS,
    YOU,
    Among,
    Not,
    Only,
    Target,
    Those,
)
from game.magic.model.terms import UNWORDED, Amount, Effect, Filter, Ref, Wording, Zone
from game.magic.text.trees import in_turn, records, together


class UnclearError(Exception):
    """The words parse, but name nothing here, or nothing that the rules could carry out."""


@dataclass(frozen=True, slots=True)
class Noun:
    """Some objects or players, as a text has spoken of them."""

    ref: Ref
    words: frozenset[str] = frozenset()
    """What "that ..." may call it: "creature", "spell", "Elf"."""
    plural: bool = False
    players: bool = False
    objects: bool = True
    filter: Filter | None = None
    """The description that it was given by, if any."""
    later: Ref | None = None
    """What names the same ones once they may no longer fit that description."""
    indefinite: bool = False
    """It came in as "a creature", rather than as one already known."""

    @property
    def as_player(self) -> Ref:
        if self.objects:
            raise UnclearError
        return self.ref

    @property
    def as_object(self) -> Ref:
        if self.players:
            raise UnclearError
        return self.ref

    @property
    def as_filter(self) -> Filter:
        return Among(self.ref) if self.filter is None else self.filter

    @property
    def is_you(self) -> bool:
        return self.ref == YOU


def a_player(ref: Ref, plural: bool = False) -> Noun:
    return Noun(ref, frozenset({"player"}), plural, players=True, objects=False)


@dataclass(frozen=True, slots=True)
class Deed:
    """Something done, for "destroyed this way" and "the sacrificed creature"."""

    participle: str
    name: str
    effect: Effect


@dataclass(slots=True)
class Scope:
    record: Data
    """The printed card."""
    wording: Wording = UNWORDED
    """The line that is being read."""
    granted: bool = False
    """Whether this ability is in quotation marks."""
    subject: Noun = field(default_factory=lambda: a_player(YOU))
    mentions: list[Noun] = field(default_factory=list)
    recalled: list[Ref] = field(default_factory=list)
    """What the pronouns have referred to."""
    deeds: list[Deed] = field(default_factory=list)
    targets: list[Target] = field(default_factory=list)
    pool: Ref | None = None
    """The cards that are being looked through."""
    taken: list[Ref] = field(default_factory=list)
    """Those of the pool that are no part of "the rest"."""
    each: dict[Ref, Those] = field(default_factory=dict)
    """For "each creature" and its like, the name of the single one that "it" then is."""
    duration: Duration | None = None
    """From an opening "Until end of turn,"."""
    x: Amount | None = None
    """From an earlier "where X is"."""
    y: Amount | None = None
    """What stands for Y until "and Y is" is reached."""
    that_much: Amount | None = None
    that_number: Amount | None = None
    paid: set[str] = field(default_factory=set)
    """The participles of what the cost did, such as "sacrificed", and the names it used."""
    zone: Zone = Zone.BATTLEFIELD
    """Where the words imply that the card is (112.6)."""
    arriving: bool = False
    """Whether the words say how a permanent enters the battlefield."""
    aliases: dict[str, str] = field(default_factory=dict)
    _before: list[Effect] | None = None
    _names: int = 0

    @contextmanager
    def having(self, **values: Any) -> Iterator[None]:
        old = {name: getattr(self, name) for name in values}
        for name, value in values.items():
            setattr(self, name, value)
        yield
        for name, value in old.items():
            setattr(self, name, value)

    @property
    def x_is_announced(self) -> bool:
        """Whether a cost of the card has an X, or its text says what X is."""
        return any(
            each in f"{self.record.get('manaCost')} {self.record.get('text')}"
            for each in ("{X}", "X is")
        )

    def new_name(self, word: str) -> str:
        self._names += 1
        return f"{word} #{self._names}"

    def mention(self, noun: Noun) -> Noun:
        self.mentions.append(noun)
        return noun

    def latest(self, fits: Callable[[Noun], bool]) -> Noun | None:
        return next((each for each in reversed(self.mentions) if fits(each)), None)

    def recall(self, *tests: Callable[[Noun], bool]) -> Noun:
        """The latest mention that passes the first test that any passes."""
        for fits in tests:
            if noun := self.latest(fits):
                self.recalled.append(noun.ref)
                return self.mention(noun)
        raise UnclearError

    def recall_besides(self, subject: Noun) -> Noun:
        """As the object of its own verb, a subject would be called "itself"."""
        return self.recall(lambda x: x.objects and not x.plural and x.ref != subject.ref)

    def prepared(self, work_out: Callable[[], Effect | None]) -> Effect:
        """An effect, after the choices and notes that its nouns call for."""
        before: list[Effect] = []
        with self.having(_before=before):
            effect = work_out()
        if effect is None:
            raise UnclearError
        return in_turn(*before, effect)

    def first(self, effect: Effect) -> None:
        if self._before is None:
            raise UnclearError
        self._before.append(effect)

    def group(self, noun: Noun) -> Noun:
        """Mention whatever fits a description now, so that "those" are the same ones later."""
        ref = noun.ref
        if self._before is not None:
            ref = Those(self.new_name("those"))
            self.first(Note(ref.name, noun.ref))
        self.mention(replace(noun, ref=ref, filter=None))
        return replace(noun, later=ref)

    def distribute(self, noun: Noun) -> Noun:
        """Let a singular pronoun stand for each of these in turn."""
        one = self.each.setdefault(noun.ref, Those(self.new_name("each")))
        self.mention(replace(noun, ref=one, plural=False, filter=None, later=None))
        return noun

    def choose(self, among: Noun, least: Amount, most: Amount | None, at_random: bool) -> Noun:
        """Have the acting player pick some before the verb is carried out."""
        chosen = Those(self.new_name("chosen"))
        who = YOU if self.subject.objects else self.subject.ref
        # "One into your hand and one on top" are two different cards.
        gone = [
            it
            for it in self._before or ()
            if isinstance(it, Choose) and isinstance(among.ref, Those)
        ]
        taken = [Those(each.name) for each in gone if among.ref in records(each.among)]
        left = Only(among.ref, Not(Among(together(*taken)))) if taken else among.ref
        choice = Choose(chosen.name, left, least, most, who, at_random)
        self.first(choice)
        self.deeds.append(Deed("chosen", chosen.name, choice))
        self.taken.append(chosen)
        return self.mention(replace(among, ref=chosen, plural=most != 1, filter=None))

    def remember(self, participle: str, effect: Effect, noun: Noun | None = None) -> Remember:
        """With a `noun`, what the effect acts on or makes can be called "it"."""
        name = self.new_name(participle)
        self.deeds.append(Deed(participle, name, effect))
        if noun:
            self.mention(replace(noun, ref=Those(name), filter=None))
        return Remember(name, effect)

    def deed(self, participle: str) -> Deed | None:
        return next((each for each in reversed(self.deeds) if each.participle == participle), None)

    def look_through(self, cards: Ref) -> None:
        self.pool, self.taken = cards, []

    def the_rest(self) -> Ref:
        if self.pool is None or not self.taken:
            raise UnclearError
        self.recalled.append(self.pool)
        return Only(self.pool, Not(Among(together(*self.taken))))

    def other_than(self, words: frozenset[str]) -> Filter:
        """ "Other" sets aside the last such thing spoken of, or else this card."""
        named = words - {"permanent", "card"} or words
        own = {*map(str.lower, self.record["types"]), *self.record["subtypes"]}

        def fits(noun: Noun) -> bool:
            if noun.ref == THIS:
                return self.granted or named <= {"permanent"} or bool(named & own)
            same_place = ("spell" in noun.words) == ("spell" in words)
            return words == {"card"} or (same_place and bool(noun.words & named))

        last = self.latest(
            lambda x: x.objects and (not x.plural or isinstance(x.ref, Those)) and fits(x)
        )
        if last and last.ref == SUBJECT and self.latest(lambda x: x.ref == OTHER and fits(x)):
            return Not(Among(together(SUBJECT, OTHER)))
        # An Aura is no creature, so "other creatures" are those that it does not enchant.
        worn = own & {"Aura", "Equipment"} and not self.granted and not fits(Noun(THIS))
        return Not(Among(last.ref if last else HOST if worn else THIS))
