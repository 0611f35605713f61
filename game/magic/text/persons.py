"""Players and possessives. A game has two, so "each opponent" and "an opponent" are the same."""

from collections.abc import Callable

from game.magic.model import references as r
from game.magic.model.references import OPPONENT, PLAYERS, YOU
from game.magic.model.terms import Ref
from game.magic.text.nouns import PERSON, Range, target
from game.magic.text.pronouns import it, that_player, them
from game.magic.text.scope import Noun, Scope, a_player
from game.magic.text.speech import Speech

PERSON.means("you", a_player(YOU))

for _template, _ref in {
    "(an opponent / each opponent / your opponent|opponents / any opponent)": OPPONENT,
    "[the] defending player": r.DEFENDING,
    "(the active / the attacking / attacking) player": r.ACTIVE,
    "enchanted player|opponent": r.HOST,
}.items():
    PERSON.means(_template, lambda scope, ref=_ref: scope.mention(a_player(ref)))

PERSON.means("each player", lambda scope: scope.distribute(a_player(PLAYERS, plural=True)))
PERSON.means("[all] players", lambda scope: scope.distribute(a_player(PLAYERS, plural=True)))


@PERSON.reads("each other player")
def _other_player(scope: Scope) -> Noun:
    last = scope.latest(lambda x: not x.objects)
    return scope.mention(a_player(r.OpponentOf(last.ref) if last else OPPONENT))


@PERSON.reads("[<range>] target player|players [or planeswalker]")
def _target_player(scope: Scope, range: Range = (1, 1)) -> Noun:
    players = target(scope, a_player(PLAYERS), range)
    return scope.distribute(players) if players.plural else players


PERSON.means("target opponent [or planeswalker]", lambda scope: target(scope, a_player(OPPONENT)))


@PERSON.reads("that|the player|opponent [or planeswalker]")
@PERSON.reads("that player or [by] that planeswalker 's controller")
@PERSON.reads("(they / he or she / those players / each of those players)")
def _that_player(scope: Scope) -> Noun:
    return that_player(scope)


ITS = Speech("its")
ITS.means("<item> 's|'", lambda item: item.ref)
ITS.means("their", lambda scope: them(scope).ref)


@ITS.reads("its|his|her")
def _its(scope: Scope) -> Ref:
    subject = scope.subject
    if subject.objects and subject.ref in scope.each:
        return scope.each[subject.ref]
    return it(scope).ref


def _keeper(relation: Callable[[Ref], Ref]) -> Callable[..., Noun]:
    return lambda scope, its: scope.mention(a_player(relation(its)))


PERSON.means("<its> controller|controllers", _keeper(r.ControllerOf))
PERSON.means("<its> owner|owners", _keeper(r.OwnerOf))
PERSON.means(
    "the controller of <item>", lambda scope, item: _keeper(r.ControllerOf)(scope, item.ref)
)
PERSON.means("the owner of <item>", lambda scope, item: _keeper(r.OwnerOf)(scope, item.ref))

WHOSE = Speech("whose")
WHOSE.means("your", YOU)
WHOSE.means("<person> 's|'", lambda scope, person: scope.each.get(person.ref, person.ref))
WHOSE.means("(their / his or her)", lambda scope: that_player(scope).ref)
