"""Mana costs, and the other things that a cost may ask (117, 202)."""

import re
from enum import StrEnum, auto

from game.magic.model.references import THIS, Every
from game.magic.model.terms import Amount, Colour, Payment, Record, Ref, Zone

KINDS = "WUBRGC"
"""The kinds of mana: five colours and colourless."""

_SYMBOL = re.compile(r"\{(\d{1,7}|X|[WUBRG](?:/[WUBRGP])?|2/[WUBRG])\}")
_MOST_SPLIT = 10
"""Hybrid and Phyrexian symbols: each doubles the ways to pay."""


class Mana(Record, frozen=True):
    generic: int = 0
    symbols: tuple[str, ...] = ()
    """Such as "W", "W/U", "2/W" and "W/P"."""
    xs: int = 0

    @classmethod
    def parse(cls, text: str) -> "Mana | None":
        """The cost written as "{X}{2}{R}", or `None` if no card of 2011 could have it."""
        text = text.upper()
        if _SYMBOL.sub("", text).strip():
            return None
        found = _SYMBOL.findall(text)
        if text.count("/") > _MOST_SPLIT:
            return None
        return cls(
            sum(int(each) for each in found if each.isdecimal()),
            tuple(each for each in found if not each.isdecimal() and each != "X"),
            found.count("X"),
        )

    @property
    def value(self) -> int:
        """The converted mana cost, with X as 0."""
        return self.generic + sum(2 if each[0] == "2" else 1 for each in self.symbols)

    @property
    def colours(self) -> frozenset[Colour]:
        return frozenset(each for each in Colour if any(each in sign for sign in self.symbols))

    def plus(self, other: "Mana") -> "Mana":
        return Mana(self.generic + other.generic, self.symbols + other.symbols, self.xs + other.xs)

    def __str__(self) -> str:
        generic = [str(self.generic)] if self.generic or not (self.symbols or self.xs) else []
        return "".join(f"{{{each}}}" for each in ("X",) * self.xs + (*generic, *self.symbols))


NO_MANA = Mana()


class Cost(Record, frozen=True):
    mana: Mana = NO_MANA
    payments: tuple[Payment, ...] = ()
    times: Amount = 1
    """Multiplies the mana: "{1} for each card in your hand"."""

    def plus(self, other: "Cost") -> "Cost":
        return Cost(self.mana.plus(other.mana), self.payments + other.payments)


FREE = Cost()


class TapSymbol(Payment, frozen=True):
    """{T}."""


class UntapSymbol(Payment, frozen=True):
    """{Q}."""


class PayLife(Payment, frozen=True):
    amount: Amount


class Loyalty(Payment, frozen=True):
    """Makes its ability a loyalty ability (606). "-X" is `Times(-1, X)`."""

    change: Amount


class Way(StrEnum):
    SACRIFICE = auto()
    DISCARD = auto()
    EXILE = auto()
    TAP = auto()
    UNTAP = auto()
    RETURN = auto()
    """To its owner's hand."""
    REVEAL = auto()


class Spend(Payment, frozen=True):
    """The payer picks so many of these, as a rule of their own. They become `PAID`."""

    way: Way
    among: Ref = THIS
    count: Amount | None = 1
    """`None` is all of them."""
    at_random: bool = False

    @property
    def takes_anyones(self) -> bool:
        """Only its controller can sacrifice a permanent; otherwise the words say whose it is."""
        among = self.among
        in_play = isinstance(among, Every) and among.zone is Zone.BATTLEFIELD
        return in_play and self.way is not Way.SACRIFICE


class SpendCounters(Payment, frozen=True):
    """Remove counters from one of these, or with `put` place them on it."""

    kind: str
    count: Amount = 1
    among: Ref = THIS
    put: bool = False
