"""Building and reshaping trees of records."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar

from msgspec.structs import replace

from game.magic.model.amounts import Result, Times, Untrue
from game.magic.model.cards import Card
from game.magic.model.changes import Grant
from game.magic.model.effects import Emblem
from game.magic.model.joining import NOTHING, Modal, Mode, Note, Remember, Sequence
from game.magic.model.references import YOU, AllOf, AnyOf, Those, Together
from game.magic.model.terms import Amount, Condition, Effect, Filter, Record, Ref

_Tree = TypeVar("_Tree")
_Found = TypeVar("_Found", bound=Record)

_CLOSED = (Card, Grant, Emblem)
"""The abilities inside these have their own targets, names and X."""


def records(tree: object) -> Iterator[Record]:
    """Every record that belongs to this ability, parents first."""
    if isinstance(tree, tuple):
        for each in tree:
            yield from records(each)
    elif isinstance(tree, Record):
        yield tree
        if not isinstance(tree, _CLOSED):
            for name in tree.__struct_fields__:
                yield from records(getattr(tree, name))


def find(tree: object, kind: type[_Found]) -> list[_Found]:
    return [each for each in records(tree) if isinstance(each, kind)]


def rewrite(tree: _Tree, change: Callable[[Any], Any]) -> _Tree:
    """The tree with `change` applied to each record, children first."""
    new: Any = tree
    if isinstance(tree, tuple):
        new = tuple(rewrite(each, change) for each in tree)
    elif isinstance(tree, Record):
        if not isinstance(tree, _CLOSED):
            fields = {name: rewrite(getattr(tree, name), change) for name in tree.__struct_fields__}
            new = replace(tree, **fields)
        new = change(new)
    return new  # type: ignore[no-any-return]


def substitute(tree: _Tree, old: Record, new: object) -> _Tree:
    return rewrite(tree, lambda each: new if each == old else each)


def amend(tree: _Tree, kind: type[_Found], change: Callable[[_Found], Any]) -> _Tree | None:
    """The tree with each record of a kind changed, or `None` if that changes nothing."""
    new = rewrite(tree, lambda each: change(each) if isinstance(each, kind) else each)
    return None if new == tree else new


def steps(effect: Effect) -> tuple[Effect, ...]:
    return effect.effects if isinstance(effect, Sequence) else (effect,)


def in_turn(*effects: Effect) -> Effect:
    flat = tuple(step for each in effects for step in steps(each))
    return flat[0] if len(flat) == 1 else Sequence(flat)


def noted_first(effect: Effect, wrap: Callable[[Effect], Effect]) -> Effect:
    """Wrap an effect, but leave outside the notes that it opens with."""
    rest = list(steps(effect))
    notes = []
    while rest and isinstance(rest[0], Note):
        notes.append(rest.pop(0))
    return in_turn(*notes, wrap(in_turn(*rest)))


def on_resolution(*modes: Mode, who: Ref = YOU) -> Effect:
    """An "or". The blank note keeps it from being a whole effect, whose modes are announced."""
    return in_turn(Note(""), Modal(modes, who=who))


def all_of(*filters: Filter) -> Filter:
    flat = (x for each in filters for x in (each.filters if isinstance(each, AllOf) else [each]))
    unique = tuple(dict.fromkeys(flat))
    return unique[0] if len(unique) == 1 else AllOf(unique)


def any_of(*filters: Filter) -> Filter:
    return filters[0] if len(filters) == 1 else AnyOf(filters)


def together(*refs: Ref) -> Ref:
    unique = tuple(dict.fromkeys(refs))
    return unique[0] if len(unique) == 1 else Together(unique)


def times(factor: Amount, amount: Amount) -> Amount:
    if isinstance(factor, int) and isinstance(amount, int):
        return factor * amount
    if factor == 0 or amount == 1:
        return factor
    return amount if factor == 1 else Times(factor, amount)


def untrue(condition: Condition) -> Condition:
    return condition.condition if isinstance(condition, Untrue) else Untrue(condition)


def names_used(tree: object) -> set[str]:
    return {each.name for each in records(tree) if isinstance(each, Those | Result)}


def names_bound(tree: object) -> list[str]:
    binders = (each for each in records(tree) if isinstance(each, Effect))
    return [name for each in binders if (name := getattr(each, "name", None))]


def tidy(tree: _Tree, aliases: Mapping[str, str]) -> _Tree:
    """Drop what was remembered and never recalled, and number the names that remain.

    So two wordings of one meaning give equal trees.
    """
    tree = _renamed(tree, aliases)
    while (pruned := _pruned(tree)) != tree:
        tree = pruned
    order = dict.fromkeys(names_bound(tree))
    return _renamed(tree, {name: f"{name.split()[0]} {n}" for n, name in enumerate(order, 1)})


def _pruned(tree: _Tree) -> _Tree:
    used = names_used(tree)

    def prune(each: Record) -> Record:
        if isinstance(each, Remember) and each.name not in used:
            return each.effect
        # A note without a name is there to have its target chosen.
        if isinstance(each, Note) and each.name and each.name not in used:
            return NOTHING
        return in_turn(*each.effects) if isinstance(each, Sequence) else each

    return rewrite(tree, prune)


def _renamed(tree: _Tree, names: Mapping[str, str]) -> _Tree:
    def rename(each: Record) -> Record:
        name = getattr(each, "name", "")
        if name in names and isinstance(each, Effect | Those | Result):
            return replace(each, name=names[name])
        return each

    return rewrite(tree, rename) if names else tree
