"""Drawing, discarding, searching, looking, and moving cards between zones."""

from typing import Any

from msgspec.structs import replace

from game.magic.model import amounts as a
from game.magic.model import effects as e
from game.magic.model import joining as j
from game.magic.model import references as r
from game.magic.model.effects import Move, Place
from game.magic.model.references import THIS, YOU, Every, Those
from game.magic.model.terms import Amount, Effect, Ref, Wording, Zone
from game.magic.text.kinds import Kind
from game.magic.text.nouns import Range
from game.magic.text.pronouns import CARDS
from game.magic.text.scope import Deed, Noun, Scope, a_player
from game.magic.text.speech import Speech, many, part, series
from game.magic.text.trees import in_turn, on_resolution
from game.magic.text.verbs import ACTION

HANDFUL = Speech("handful")
HANDFUL.means("<count> [additional|more] card|cards", lambda count: count)
HANDFUL.means("another card", 1)
HANDFUL.means("[a number of] cards equal to <amount>", lambda amount: amount)
HANDFUL.means("half <zone> <rounding>", lambda zone, rounding: a.Half(a.Count(zone), rounding))

ACTION.means(
    "draw|draws <handful>",
    lambda scope, who, handful: scope.remember("drawn", e.Draw(handful, who)),
)
ACTION.means(
    "mill|mills <handful>",
    lambda scope, who, handful: scope.remember("milled", e.Mill(handful, who)),
)
ACTION.means("scry|scries <count>", lambda who, count: e.Scry(count, who))

# Discarding


def _discard(scope: Scope, discard: e.Discard) -> Effect:
    return scope.remember("discarded", discard)


ACTION.means(
    "discard|discards <handful>",
    lambda scope, who, handful: _discard(scope, e.Discard(handful, who)),
)
ACTION.means(
    "discard|discards <handful> at random",
    lambda scope, who, handful: _discard(scope, e.Discard(handful, who, at_random=True)),
)
ACTION.means(
    "discard|discards [all the cards in] (your|their / his or her) hand",
    lambda scope, who: _discard(scope, e.Discard(None, who)),
)
ACTION.means(
    "discard|discards (all / <count>) <kind>",
    lambda scope, who, kind, count=None: _discard(scope, e.Discard(count, who, kind.filter)),
)


@ACTION.reads("discard|discards <range> <kind>")
def _discards_some(scope: Scope, who: Ref, range: Range, kind: Kind) -> Effect:
    held = Noun(Every(kind.filter, Zone.HAND, who), CARDS)
    return scope.remember("discarded", e.DiscardThese(scope.choose(held, *range, False).ref))


ACTION.means(
    "discard|discards <item>",
    lambda scope, who, item: scope.remember("discarded", e.DiscardThese(item.ref)),
)

# Looking and searching


@ACTION.reads("reveal|reveals <noun>")
def _reveals(scope: Scope, who: Ref, noun: Noun) -> Effect:
    return scope.remember("revealed", e.Reveal(noun.as_object))


ACTION.means("look|looks at <thing>", lambda who, thing: e.Look(thing, who))


@ACTION.reads(
    "reveal|reveals cards from the top of <zone> until <player> reveal|reveals <count> <kind>"
)
def _reveals_until(
    scope: Scope, who: Ref, zone: Every, player: Ref, count: Amount, kind: Kind
) -> Effect | None:
    if zone.zone is not Zone.LIBRARY:
        return None
    effect = scope.remember("revealed", e.RevealUntil(kind.filter, who, count))
    scope.look_through(Those(effect.name))
    found = r.Only(Those(effect.name), kind.filter)
    scope.taken.append(found)
    scope.mention(Noun(found, kind.words, plural=count != 1))
    return effect


SOUGHT = Speech("sought")
SOUGHT.means("<range> <kind>", lambda range, kind: (range, kind))


@ACTION.reads("search your graveyard and/or library for <sought>")
def _searches_either(scope: Scope, sought: tuple[Range, Kind]) -> Effect:
    both = _searches(scope, YOU, YOU, [Zone.GRAVEYARD, Zone.LIBRARY], sought)
    searched = j.Note(scope.new_name("searched"), amount=1)
    scope.deeds.append(Deed("searched", searched.name, searched))
    return on_resolution(
        j.Mode(
            replace(both, zones=(Zone.GRAVEYARD,)),
            Wording("Only your graveyard", "Solo il tuo cimitero"),
        ),
        j.Mode(
            in_turn(searched, both),
            Wording("Your graveyard and library", "Il tuo cimitero e il tuo grimorio"),
        ),
    )


@ACTION.reads("search|searches <whose> <zone_words> for <sought>")
def _searches(
    scope: Scope, who: Ref, whose: Ref, zone_words: list[Zone], sought: tuple[Range, Kind]
) -> e.Search:
    (least, most), kind = sought
    found = Those(scope.new_name("found"))
    scope.look_through(found)
    scope.mention(Noun(found, kind.words, plural=most != 1))
    owner = None if whose == who else whose
    search = e.Search(found.name, kind.filter, most, who, owner, tuple(zone_words), least != most)
    scope.deeds.append(Deed("found", found.name, search))
    return search


@ACTION.reads("search|searches <whose> <zone_words> for all <kind>")
def _searches_for_all(
    scope: Scope, who: Ref, whose: Ref, zone_words: list[Zone], kind: Kind
) -> Effect:
    """Only in a hidden zone may a player fail to find what is there (701.14b)."""
    hidden: list[Zone] = [each for each in zone_words if each is not Zone.GRAVEYARD]
    search = _searches(scope, who, whose, hidden, ((0, None), kind))
    if hidden == zone_words:
        return search
    found = Those(search.name)
    in_sight = Every(kind.filter, Zone.GRAVEYARD, whose)
    return in_turn(search, j.Note(found.name, r.Together((found, in_sight))))


ACTION.means("shuffle|shuffles [your|their library]", lambda who: e.Shuffle(who))

# Where a card goes: a `Move` that does not yet know what it moves.

DESTINATION, MANNER = Speech("destination"), Speech("manner")
part("manners", many("manner"))

OWN = Speech("own")
"""A card only ever goes to its owner's zones (400.3), so whose they are says nothing."""
OWN.means("(your / their / his or her / a / that / that player 's / target player 's)", True)
OWN.means("(its / their / that card 's) owner|owners 's|'", True)

ORDER = Speech("order")
ORDER.means("in any order", lambda scope: {"arranger": scope.subject.as_player})
ORDER.means("in a random order", {"random_order": True})

DESTINATION.means("to|into <own> hand|hands", Move(THIS, Zone.HAND))
DESTINATION.means("to|into <own> graveyard|graveyards", Move(THIS, Zone.GRAVEYARD))
DESTINATION.means(
    "(on top [of <own> library|libraries] / back) [<order>]",
    lambda own=True, order=None: Move(THIS, Zone.LIBRARY, **order or {}),
)
DESTINATION.means(
    "on the bottom [of <own> library|libraries] [<order>]",
    lambda own=True, order=None: Move(THIS, Zone.LIBRARY, Place.BOTTOM, **order or {}),
)
DESTINATION.means("into <own> library second from the top", Move(THIS, Zone.LIBRARY, depth=1))
DESTINATION.means("into <own> library third from the top", Move(THIS, Zone.LIBRARY, depth=2))

MANNER.means("[and] tapped", {"tapped": True})
MANNER.means("and attacking", {"attacking": True})
MANNER.means("under (its / their) owner|owners 's|' control", {"controller": None})
MANNER.means("under <whose> control", lambda whose: {"controller": whose})
MANNER.means("attached to <thing>", lambda thing: {"attached_to": thing})
MANNER.means(
    "with <count> [additional] <counter> on it",
    lambda count, counter: {"counters": ((counter, count),)},
)


@DESTINATION.reads("to|onto the battlefield <manners>")
def _onto_battlefield(scope: Scope, manners: list[dict[str, Any]]) -> Move:
    fields = {name: value for each in manners for name, value in each.items()}
    return replace(Move(THIS, Zone.BATTLEFIELD, controller=scope.subject.as_player), **fields)


PLACED = Speech("placed")
part("placements", series("placed", ",", "[,] and"))


@PLACED.reads("<thing> <destination>")
@PLACED.reads("<destination> <thing>")
def _placed(scope: Scope, thing: Ref, destination: Move) -> Effect:
    if destination.to is Zone.LIBRARY and isinstance(thing, r.Together):
        scope.mention(a_player(r.OwnerOf(scope.mentions[-1].ref)))
    return scope.remember("returned", replace(destination, what=thing))


ACTION.means("put|puts|return|returns <placements>", lambda who, placements: in_turn(*placements))
ACTION.means(
    "exile|exiles <thing>",
    lambda scope, who, thing: scope.remember("exiled", Move(thing, Zone.EXILE)),
)
ACTION.means(
    "exile|exiles <thing> face down",
    lambda scope, who, thing: scope.remember("exiled", Move(thing, Zone.EXILE, face_down=True)),
)


@ACTION.reads("shuffle|shuffles <noun> into <own> library")
def _shuffles_in(scope: Scope, who: Ref, noun: Noun, own: bool) -> Effect:
    owner = getattr(noun.ref, "whose", None) or who
    move = Move(
        noun.as_object, Zone.LIBRARY, Place.SHUFFLED, shuffler=owner if noun.plural else None
    )
    return scope.remember("shuffled", move)


ACTION.means(
    "shuffle|shuffles <thing> into <own> libraries",
    lambda scope, who, thing, own: scope.remember(
        "shuffled", Move(thing, Zone.LIBRARY, Place.SHUFFLED)
    ),
)


@ACTION.reads("choose|chooses <some> and discard|discards the rest")
def _keeps_some(scope: Scope, who: Ref, some: Noun) -> Effect:
    rest = Every(r.Not(r.Among(some.ref)), Zone.HAND, who)
    return scope.remember("discarded", e.DiscardThese(rest))


# Piles


@ACTION.reads("separate|separates <thing> into two piles")
def _separates(scope: Scope, who: Ref, thing: Ref) -> Effect:
    scope.look_through(thing)
    return e.Reveal(scope.choose(Noun(thing, CARDS), 0, None, False).ref)


@ACTION.reads("put one pile <destination> and the other <destination2>")
def _takes_a_pile(scope: Scope, destination: Move, destination2: Move) -> Effect:
    others, shown = scope.the_rest(), scope.taken[-1]

    def taking(first: Ref, second: Ref) -> Effect:
        return in_turn(replace(destination, what=first), replace(destination2, what=second))

    return on_resolution(
        j.Mode(taking(shown, others), Wording("The pile set apart", "La pila messa da parte")),
        j.Mode(taking(others, shown), Wording("The other pile", "L'altra pila")),
    )
