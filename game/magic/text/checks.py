"""The last look at an ability: whatever it speaks of must exist when it is carried out."""

from typing import TypeVar

from msgspec.structs import replace

from game.collectible.phrases import NotUnderstoodError
from game.magic.model import effects as e
from game.magic.model import joining as j
from game.magic.model.amounts import Result, X
from game.magic.model.cards import Ability, Activated, AdditionalCost, CostsMore, Triggered
from game.magic.model.changes import SpellsCost
from game.magic.model.costs import Cost, Spend
from game.magic.model.references import (
    PAID,
    THIS,
    AllOf,
    AttachedTo,
    Named,
    Target,
    Targeting,
    Those,
)
from game.magic.model.terms import Effect, Record, Wording
from game.magic.text.delays import with_parties_noted
from game.magic.text.scope import Scope
from game.magic.text.trees import find, records, rewrite, tidy

_Tree = TypeVar("_Tree", bound=Record)


def finished(tree: _Tree, scope: Scope, words: str) -> _Tree:
    tree = rewrite(
        tidy(with_parties_noted(tree), scope.aliases), lambda each: _with_words(each, scope.wording)
    )
    sound = _names_are_bound(tree) and _x_is_known(tree, scope) and _targets_are_chosen(tree)
    if not sound or _is_cheaper_by_target(tree) or _acts_on_its_granter(tree):
        raise NotUnderstoodError(words)
    return tree


def _with_words(record: Record, wording: Wording) -> Record:
    """A delayed trigger or a shield is shown by the words of whatever made it."""
    unworded = isinstance(record, Ability) and not record.wording.text
    return replace(record, wording=wording) if unworded else record


def _names_are_bound(tree: Record) -> bool:
    """Each name is given before it is used. Fields are in the order that they are carried out."""
    bound = {PAID.name}
    for each in records(tree):
        if isinstance(each, Those | Result) and each.name not in bound:
            return False
        if isinstance(each, Effect):
            bound.add(getattr(each, "name", ""))
    return True


def _x_is_known(tree: Record, scope: Scope) -> bool:
    if X not in records(tree) or isinstance(tree, AdditionalCost):
        return True
    if any(each.mana.xs or X in records(each.payments) for each in find(tree, Cost)):
        return True
    printed = "{X}" in scope.record.get("manaCost", "") or "x" in scope.paid
    return printed and not scope.granted and not isinstance(tree, Activated)


def _targets_are_chosen(tree: Record) -> bool:
    """Only a spell or ability on the stack has targets, and a delayed one has none of its own."""
    targets = set(find(tree, Target))
    if targets and not isinstance(tree, Activated | Triggered | Effect):
        return False

    def now(each: Record) -> Record:
        if isinstance(each, e.Establish) and isinstance(each.ability, Triggered):
            return replace(each, ability=replace(each.ability, effect=j.NOTHING))
        return each

    return targets == set(find(rewrite(tree, now), Target))


def _is_cheaper_by_target(tree: Record) -> bool:
    """A spell is offered only if it can be paid for, which is judged before it has targets."""
    changes = [each.more for each in find(tree, SpellsCost)]
    changes += [each.amount for each in find(tree, CostsMore)]
    cheaper = any(isinstance(each, int) and each < 0 for each in changes)
    return cheaper and bool(find(tree, Targeting))


def _acts_on_its_granter(tree: Record) -> bool:
    """Two Auras of one name on one creature are told apart only in a cost, by whoever pays."""
    unpaid = rewrite(tree, lambda it: replace(it, among=THIS) if isinstance(it, Spend) else it)
    return any(
        AttachedTo(THIS) in each.filters and any(isinstance(it, Named) for it in each.filters)
        for each in find(unpaid, AllOf)
    )
