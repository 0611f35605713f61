"""The parts of speech. A card's text is a tree of these immutable records."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from msgspec import Struct
from msgspec.structs import astuple, replace

if TYPE_CHECKING:
    from game.engine.decision import Decision
    from game.pokemon.board import Pokemon, Scope
    from game.pokemon.state import Battle

T = TypeVar("T")

Outlook = list[tuple[float, "Scope"]]
"""The ways in which steps can turn out, each with its chance."""
_FEW_WAYS = 32


class Whose(StrEnum):
    YOURS = "yours"
    OPPONENTS = "opponent's"
    BOTH = "both"
    THEIRS = "theirs"
    """Of whoever does the step: "his or her"."""

    def seats(self, scope: Scope) -> tuple[int, ...]:
        if self == "yours":
            return (scope.seat,)
        if self == "opponent's":
            return (1 - scope.seat,)
        return (scope.seat, 1 - scope.seat) if self == "both" else (scope.doer,)


class Trait(Struct, frozen=True):
    """An adjective: something true of some cards, or of some Pokémon in play."""

    def fits(self, state: Battle, scope: Scope, card: int, pokemon: Pokemon | None) -> bool:
        """`pokemon` is the one in play that the card is, or is attached to."""
        raise NotImplementedError


class Amount(Struct, frozen=True):
    def value(self, state: Battle, scope: Scope) -> int:
        raise NotImplementedError


Number = int | Amount


def value(number: Number, state: Battle, scope: Scope) -> int:
    return number if isinstance(number, int) else number.value(state, scope)


class Condition(Struct, frozen=True):
    def holds(self, state: Battle, scope: Scope) -> bool:
        raise NotImplementedError

    @property
    def settled(self) -> bool:
        """Whether it can be judged before the text is carried out."""
        return True


class Step(Struct, frozen=True):
    """A verb. It is also the frame that carries it out, in the state's `scope`."""

    is_optional: ClassVar[bool] = False

    def run(self, state: Battle) -> Decision | None:
        raise NotImplementedError

    def useful(self, state: Battle, scope: Scope) -> bool:
        """Whether it might change anything, judged without a look at face-down cards.

        It leaves in `scope` what the steps after it might refer to.
        """
        return True

    def foresee(self, state: Battle, scope: Scope) -> Outlook:
        """How it may bear on an attack's damage. It changes nothing but `scope`."""
        return [(1.0, scope)]


def any_useful(steps: Iterable[Step], state: Battle, scope: Scope) -> bool:
    for step in steps:  # noqa: SIM110 - a generator would double the time
        if step.useful(state, scope):
            return True
    return False


def foresee_all(steps: Iterable[Step], state: Battle, scope: Scope) -> Outlook:
    outlook = [(1.0, scope)]
    for step in steps:
        outlook = [
            (chance * share, after)
            for chance, before in outlook
            for share, after in (step.foresee(state, before) if before.attack else [(1.0, before)])
        ]
        if len(outlook) > _FEW_WAYS:
            outlook = _merged(outlook)
    return outlook


def _merged(outlook: Outlook) -> Outlook:
    """Ways that come to the same, as one: a step that is repeated would multiply them."""
    ways: dict[tuple[Any, ...], tuple[float, Scope]] = {}
    for chance, scope in outlook:
        key = id(scope.attack), astuple(replace(scope, attack=None))
        ways[key] = chance + (ways[key][0] if key in ways else 0), scope
    return list(ways.values())


def walk(node: object) -> Iterator[Any]:
    """Every record of a tree, in the order of the text."""
    if isinstance(node, Struct):
        yield node
        node = astuple(node)
    if isinstance(node, tuple | list):
        for part in node:
            yield from walk(part)


def find(node: object, kind: type[T]) -> list[T]:
    return [each for each in walk(node) if isinstance(each, kind)]


def rewritten(node: T, change: Callable[[Any], Any]) -> T:
    """The tree with each record replaced by `change`, unless that gives `None` for it."""
    changed: Any = node
    if isinstance(node, Struct):
        changed = change(node)
        if changed is None:
            changed = type(node)(*(rewritten(part, change) for part in astuple(node)))
    elif type(node) is tuple:
        changed = tuple(rewritten(part, change) for part in changed)
    result: T = changed
    return result
