"""What is done to spells, and casting cards from elsewhere."""

from collections.abc import Callable

from game.magic.model import effects as e
from game.magic.model import joining as j
from game.magic.model.amounts import Count
from game.magic.model.references import Among, Not, Only, Those
from game.magic.model.terms import Effect, Ref
from game.magic.text.scope import Noun, Scope
from game.magic.text.speech import Speech
from game.magic.text.trees import in_turn
from game.magic.text.verbs import ACTION

_FREE = "without paying (its mana cost / their mana costs)"

ACTION.means("counter <thing>", lambda scope, thing: scope.remember("countered", e.Counter(thing)))
ACTION.means("copy|copies <thing>", lambda who, thing: e.CopySpell(thing, who, new_targets=False))
ACTION.means("may choose new targets for <thing>", lambda thing: e.Retarget(thing))
ACTION.means("change the target of <thing>", lambda thing: e.Retarget(thing, optional=False))
ACTION.means(
    "change a|the target of <thing> to <whom>",
    lambda thing, whom: e.Retarget(thing, optional=False, to=whom),
)
ACTION.means(f"play|plays <thing> {_FREE}", lambda who, thing: e.CastFree(thing, who, lands=True))

REPEATS = Speech("repeats")
REPEATS.means("twice", 2)
REPEATS.means("<count> times", lambda count: count)
REPEATS.means("for each <tally>", lambda tally: tally)
ACTION.means(
    "copy|copies <thing> <repeats>",
    lambda who, thing, repeats: j.Repeat(repeats, e.CopySpell(thing, who, new_targets=False)),
)


def one_by_one(scope: Scope, group: Ref, who: Ref, do: Callable[[Ref], Effect]) -> Effect:
    """Something is done with each of a group, in the order that a player chooses."""
    left, one = Those(scope.new_name("left")), Those(scope.new_name("next"))
    pick = j.Choose(one.name, left, who=who)
    cross_off = j.Note(left.name, Only(left, Not(Among(one))))
    return in_turn(
        j.Note(left.name, group), j.Repeat(Count(left), in_turn(pick, cross_off, do(one)))
    )


@ACTION.reads(f"cast|casts <noun> {_FREE} [if able]")
def _casts_free(scope: Scope, who: Ref, noun: Noun) -> Effect:
    if noun.plural:
        return one_by_one(scope, noun.as_object, who, lambda one: e.CastFree(one, who))
    return e.CastFree(noun.as_object, who)
