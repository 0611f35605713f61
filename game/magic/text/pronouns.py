"""Phrases that point back: "this creature", "it", "that card", "the card discarded this way".

They are the first rules of `item`, so they win a tie with those that `nouns` adds.
"""

from dataclasses import replace

from game.collectible.phrases import one_of
from game.magic.model import references as r
from game.magic.model.references import PLAYERS, THIS, Every, Only, Those
from game.magic.model.terms import Ref, Zone
from game.magic.text.kinds import Kind
from game.magic.text.scope import Noun, Scope, UnclearError, a_player
from game.magic.text.speech import Speech, part
from game.magic.text.trees import all_of

ITEM = Speech("item")
CARDS = frozenset({"card"})

# The card itself, and what it is attached to

ITSELF = Speech("itself")


@ITSELF.reads("this creature|artifact|enchantment|land|permanent|planeswalker|card|spell|token")
@ITSELF.reads("this aura|equipment|fortification")
def _this(scope: Scope) -> Noun:
    return scope.mention(Noun(THIS))


@ITSELF.reads("<own_name>")
def _by_name(scope: Scope, own_name: str) -> Noun:
    attachment = {"Aura", "Equipment"} & set(scope.record["subtypes"])
    if scope.granted and attachment:
        # It means the card that grants the ability, not the holder (201.4a).
        if own_name in scope.paid:
            return Noun(r.PAID)
        return Noun(Every(all_of(r.Named(own_name), r.AttachedTo(THIS))))
    return _this(scope)


ITEM.means("<itself>", lambda itself: itself)


@ITEM.reads("<itself> from <zone>")
def _this_from(scope: Scope, itself: Noun, zone: Every) -> Noun | None:
    scope.zone = zone.zone or scope.zone
    return scope.mention(replace(itself, ref=Only(THIS, r.InZone(scope.zone))))


@ITEM.reads("enchanted|equipped|fortified <core>")
def _host(scope: Scope, core: Kind) -> Noun:
    if core.plural:
        raise UnclearError
    return scope.mention(Noun(r.HOST, core.words))


# Pronouns


def _an_object(noun: Noun) -> bool:
    return noun.objects and not noun.plural


@ITEM.reads("it|him|her")
def it(scope: Scope) -> Noun:
    return scope.recall(_an_object)


@ITEM.reads("them|they")
def them(scope: Scope) -> Noun:
    return scope.recall(lambda x: x.objects and x.plural)


def that_player(scope: Scope) -> Noun:
    return scope.recall(lambda x: not x.objects and not x.is_you)


ITEM.means("itself|himself|herself", lambda scope: scope.subject)


@ITEM.reads("that|those|the <core>")
def that_one(scope: Scope, core: Kind) -> Noun:
    specific = core.words - {"card", "permanent", "source"}

    def fits(noun: Noun) -> bool:
        return noun.objects and noun.ref != THIS and not noun.words & {"hand", "library"}

    def agrees(noun: Noun) -> bool:
        return fits(noun) and noun.plural == core.plural

    noun = scope.recall(
        lambda x: agrees(x) and (specific or core.words) <= x.words,
        lambda x: agrees(x) and (not specific or x.words <= {"card", "permanent", "source"}),
        lambda x: agrees(x) and bool(x.words & specific),
        lambda x: x.ref == THIS and not core.plural and not specific,
    )
    # In "whenever a Warrior damages a creature", "it" is the Warrior, but "that creature" is not.
    second = scope.latest(lambda x: x.ref == r.OTHER and x.indefinite and agrees(x))
    if noun.ref == r.SUBJECT and second and specific and specific <= second.words:
        if len(core.filters) > 1:
            raise UnclearError
        noun = scope.recall(lambda x: x is second)
    # "That creature", said of "any target", is nothing if the target is a player.
    return Noun(Only(noun.ref, core.filter), core.words) if noun.players else noun


ITEM.means("that spell or ability", lambda scope: scope.recall(lambda x: "ability" in x.words))
ITEM.means("the copy|copies", lambda scope: scope.recall(lambda x: "copy" in x.words))
ITEM.means(
    "the (rest / other / rest of the revealed cards)",
    lambda scope: Noun(scope.the_rest(), CARDS, plural=True),
)
ITEM.means("each of <item>", lambda scope, item: scope.distribute(item))

_PARTICIPLES = """chosen countered destroyed discarded drawn exiled milled returned revealed
    sacrificed tapped untapped"""
part(
    "participle",
    one_of(
        {each: each for each in _PARTICIPLES.split()}
        | {"(put into a graveyard / dies / died)": "buried", "dealt damage": "dealt"}
    ),
)


@Speech("this_way").reads("[that was|were] <participle> this way")
def done_this_way(scope: Scope, participle: str) -> Ref | None:
    if participle == "buried":
        destroyed = done_this_way(scope, "destroyed")
        return destroyed and Only(destroyed, r.InZone(Zone.GRAVEYARD))
    if deed := scope.deed(participle):
        shown = participle == "revealed" and getattr(deed.effect, "what", None)
        return scope.pool if isinstance(shown, r.Top) else Those(deed.name)
    return r.PAID if participle in scope.paid else None


@ITEM.reads("the <participle> <core>")
def _done_to(scope: Scope, participle: str, core: Kind) -> Noun | None:
    ref = done_this_way(scope, participle)
    if ref is None and participle == "exiled":
        ref = r.EXILED
    if ref is r.EXILED and core.filters:
        ref = Only(r.EXILED, core.filter)
    return scope.mention(Noun(ref, core.words, core.plural)) if ref else None


AGENT = Speech("agent")
AGENT.means("<player>", lambda player: player)
AGENT.means(
    "a player", lambda scope: scope.each[scope.distribute(a_player(PLAYERS, plural=True)).ref]
)


@ITEM.reads("the <core> <agent> <participle> [this way]")
def _done_by(scope: Scope, core: Kind, agent: Ref, participle: str) -> Noun | None:
    """Who did it is not remembered, so it must be what players did to their own cards."""
    deed, done = scope.deed(participle), done_this_way(scope, participle)
    if deed is None or done is None or "card" not in core.words:
        return None
    shown = getattr(deed.effect, "what", None)
    each_their_own = isinstance(shown, r.Top) and isinstance(shown.whose, Those)
    if not (
        participle in ("discarded", "milled")
        or (participle == "revealed" and each_their_own and agent == scope.each.get(PLAYERS))
    ):
        return None
    theirs = Only(done, all_of(*core.filters, r.OwnedBy(agent)))
    return scope.mention(Noun(theirs, core.words, core.plural))
