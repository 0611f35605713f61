"""Costs: what stands before a colon, or after "unless you" and "as an additional cost"."""

from functools import reduce

from msgspec.structs import replace
from parsy import Result

from game.collectible.phrases import FAILED, Phrase, Text
from game.magic.model import costs as c
from game.magic.model.amounts import Half, Measure, Stat
from game.magic.model.costs import Cost, Spend, Way
from game.magic.model.references import PAID, THIS, YOU, Every, InZone, Named, Only
from game.magic.model.terms import Amount, Payment, Ref, Zone
from game.magic.text.kinds import Kind
from game.magic.text.nouns import Range
from game.magic.text.scope import Noun, Scope, UnclearError
from game.magic.text.speech import Speech, part, series
from game.magic.text.trees import find, times

COST, PRICE, SPENT = Speech("cost"), Speech("price"), Speech("spent")
part("prices", series("price", "(, / [,] and)"))

_PARTICIPLES = {
    Way.SACRIFICE: "sacrificed",
    Way.DISCARD: "discarded",
    Way.EXILE: "exiled",
    Way.TAP: "tapped",
    Way.UNTAP: "untapped",
    Way.RETURN: "returned",
    Way.REVEAL: "revealed",
}


def paying(*payments: Payment) -> Cost:
    return Cost(payments=payments)


@COST.reads("<prices>")
def _cost(prices: list[Cost]) -> Cost | None:
    if len(prices) > 1 and any(each.times != 1 for each in prices):
        return None
    return reduce(Cost.plus, prices)


def _payment(text: Text, start: int) -> Result:
    return COST(text, start) if text[start : start + 1] == ["pay"] else FAILED


part("payment", Phrase(_payment, None))

PRICE.means("[pay|pays] <mana>", lambda mana: Cost(mana))
PRICE.means("pay|pays <mana> for each <tally>", lambda mana, tally: Cost(mana, times=tally))
PRICE.means("{t}", paying(c.TapSymbol()))
PRICE.means("{q}", paying(c.UntapSymbol()))
PRICE.means("[pay|pays] <count> life", lambda count: paying(c.PayLife(count)))
PRICE.means(
    "pay|pays <count> life for each <tally>",
    lambda count, tally: paying(c.PayLife(times(count, tally))),
)
PRICE.means(
    "pay half your life <rounding>",
    lambda rounding: paying(c.PayLife(Half(Measure(Stat.LIFE, YOU), rounding))),
)

LOYALTY = Speech("loyalty")
LOYALTY.means(r"(<signed> / \[ <signed> \])", lambda signed: paying(c.Loyalty(signed)))
LOYALTY.means(r"(0 / \[ 0 \])", paying(c.Loyalty(0)))

# What is spent is a reference, a count, and how it may be spoken of afterwards.

Spent = tuple[Ref, Amount | None, Noun]


@SPENT.reads("<counted>")
def _some(counted: tuple[Range, Kind]) -> Spent | None:
    (least, most), kind = counted
    if least != most:
        return None
    return kind.anywhere, least, Noun(PAID, kind.words, plural=least != 1)


SPENT.means("all <kind>", lambda kind: (kind.anywhere, None, Noun(PAID, kind.words, plural=True)))
SPENT.means("<item>", lambda item: (item.ref, 1, item) if not item.plural else None)
SPENT.means(
    "your|their <zone_word>",
    lambda zone_word: (Every(zone=zone_word), None, Noun(PAID, plural=True)),
)


def spend(scope: Scope, way: Way, spent: Spent, at_random: bool = False) -> Cost:
    among, count, noun = spent
    from_hand = way in (Way.DISCARD, Way.REVEAL)
    if isinstance(among, Every) and among.zone is None:
        if not from_hand:
            raise UnclearError
        among = replace(among, zone=Zone.HAND)
    if isinstance(among, Only) and among.among == THIS and isinstance(among.filter, InZone):
        among, noun = THIS, Noun(THIS)
    elif among == THIS and from_hand:
        scope.zone = Zone.HAND
    scope.paid.add(_PARTICIPLES[way])
    scope.paid.update(each.name for each in find(among, Named))
    scope.mention(noun)
    return paying(Spend(way, among, count, at_random))


for _template, _way in {
    "sacrifice|sacrifices <spent> [of their choice]": Way.SACRIFICE,
    "discard|discards <spent>": Way.DISCARD,
    "exile|exiles <spent>": Way.EXILE,
    "tap|taps <spent>": Way.TAP,
    "untap <spent>": Way.UNTAP,
    "reveal|reveals <spent>": Way.REVEAL,
    "return|returns <spent> to its|their owner|owners 's|' hand|hands": Way.RETURN,
}.items():
    PRICE.means(_template, lambda scope, spent, way=_way: spend(scope, way, spent))

PRICE.means(
    "discard|discards <spent> at random",
    lambda scope, spent: spend(scope, Way.DISCARD, spent, True),
)
PRICE.means(
    "sacrifice <spent> and <spent2>",
    lambda scope, spent, spent2: spend(scope, Way.SACRIFICE, spent).plus(
        spend(scope, Way.SACRIFICE, spent2)
    ),
)
PRICE.means(
    "remove <count> <counter> from <spent>",
    lambda count, counter, spent: (
        paying(c.SpendCounters(counter, count, spent[0])) if spent[1] == 1 else None
    ),
)
PRICE.means(
    "put <count> <counter> on <spent>",
    lambda count, counter, spent: (
        paying(c.SpendCounters(counter, count, spent[0], put=True)) if spent[1] == 1 else None
    ),
)
