"""Life, mana, turns, choices and the end of the game."""

from itertools import combinations_with_replacement

from msgspec.structs import replace

from game.magic.model import amounts as a
from game.magic.model import effects as e
from game.magic.model import joining as j
from game.magic.model import references as r
from game.magic.model.terms import Amount, Colour, Effect, Quality, Ref, Step
from game.magic.text.amounts import life_of
from game.magic.text.keywords import Gift, granting
from game.magic.text.speech import Predicate, Speech, part, series
from game.magic.text.trees import find, times
from game.magic.text.verbs import ACTION

# Life

LIFE = Predicate("life")
LIFE.means("<count> life", lambda who, count: count)
LIFE.means("life equal to <amount>", lambda who, amount: amount)
LIFE.means(
    "half <whose> life <rounding>", lambda who, whose, rounding: a.Half(life_of(whose), rounding)
)
ACTION.means("gain|gains <life>", lambda who, life: e.GainLife(life, who))
ACTION.means(
    "lose|loses <life>", lambda scope, who, life: scope.remember("lost", e.LoseLife(life, who))
)
ACTION.means("double <whose> life total", lambda whose: e.SetLife(times(2, life_of(whose)), whose))
ACTION.means(
    "get|gets <count> <counter>", lambda who, count, counter: e.PutCounters(counter, count, who)
)

# Mana

_ANY_COLOUR = tuple(each.value for each in Colour)
part("options", series("produced", ",", "[,] or"))
MANA_MADE = Speech("mana_made")
MANA_MADE.means("<options>", lambda options: e.AddMana(tuple(options)))
MANA_MADE.means(
    "(one mana of any color / <count> mana of any one color)",
    lambda count=1: e.AddMana(_ANY_COLOUR, count),
)
MANA_MADE.means("<count> mana of (the chosen / that) color", lambda count: e.AddMana((), count))
MANA_MADE.means(
    "(an amount of <produced> equal to <amount>)",
    lambda produced, amount: e.AddMana((produced,), amount),
)
MANA_MADE.means(
    "that much <produced>",
    lambda scope, produced: scope.that_much and e.AddMana((produced,), scope.that_much),
)
MANA_MADE.means("one mana of any type that land produced", e.AddMana((), like=r.SUBJECT))
MANA_MADE.means(
    "one mana of any type that <one> could produce", lambda one: e.AddMana((), like=one.ref)
)
ACTION.means(
    "add|adds [an additional] <mana_made> [to your|their mana pool]",
    lambda who, mana_made: replace(mana_made, who=who),
)


@ACTION.reads("add|adds <count> mana in any combination of colors")
def _combination(who: Ref, count: Amount) -> Effect:
    """A pair is one choice, so that paying for a spell can count on both."""
    if count == 2:
        pairs = combinations_with_replacement(_ANY_COLOUR, 2)
        return e.AddMana(tuple(map("".join, pairs)), who=who)
    return j.Repeat(count, e.AddMana(_ANY_COLOUR, who=who))


# Turns and the game

ACTION.means("win|wins the game", lambda who: e.WinGame(who))
ACTION.means("lose|loses the game", lambda who: e.LoseGame(who))
ACTION.means("take|takes an extra turn after this one", lambda who: e.ExtraTurn(who))
ACTION.means(
    "take|takes <number> extra turns after this one",
    lambda who, number: j.Repeat(number, e.ExtraTurn(who)),
)
ACTION.means("skip|skips your|their next turn", lambda who: e.SkipNext(None, who))
ACTION.means("skip|skips your|their next <step>", lambda who, step: e.SkipNext(step, who))
ACTION.means("skip|skips your|their next untap step", lambda who: e.SkipNext(Step.UNTAP, who))
ACTION.means("end the turn", e.EndTurn())
ACTION.means("flip a coin", j.Flip())
ACTION.means("proliferate [again]", e.Proliferate())


@ACTION.reads("get|gets an emblem with <gifts>")
def _emblem(who: Ref, gifts: tuple[Gift, ...]) -> Effect | None:
    grant = granting(gifts)
    return None if grant.keywords else e.Emblem(grant.abilities, who)


# Choices

ACTION.means(
    "choose|chooses a <quality>",
    lambda who, quality: j.ChooseQuality(quality, who),
)
ACTION.means(
    "choose|chooses a|an <core> name",
    lambda who, core: j.ChooseQuality(Quality.NAME, who, core.filter),
)
ACTION.means("choose|chooses <some>", lambda who, some: j.NOTHING)
ACTION.means("choose <whom>", lambda whom: j.Note("", whom) if find(whom, r.Target) else None)
