"""`cards show` says all that a compiled card holds, and takes none of it from the printed text."""

import inspect
import typing
from enum import Enum
from types import NoneType, UnionType

import pytest
from msgspec.structs import replace

from game.magic.model import amounts, cards, changes, costs, effects, joining, references, terms
from game.magic.plain import in_plain_words
from game.magic.plain.voice import Voice
from game.magic.rules import RULES
from tests.magic.text.invented import card

RECORDS = {
    each
    for module in (amounts, cards, changes, costs, effects, joining, references)
    for _name, each in inspect.getmembers(module, inspect.isclass)
    if issubclass(each, terms.Record) and each is not terms.Record and not each.__subclasses__()
}
SAMPLES = {
    int: [0, 1, 7],
    str: ["W", "U"],
    bool: [False, True],
    NoneType: [None],
    terms.Ref: [references.HOST, references.OPPONENT],
    terms.Filter: [references.LAND, references.HasCounter()],
    terms.Quantity: [amounts.X],
    terms.Condition: [amounts.KICKED, amounts.Did()],
    terms.Effect: [effects.EndTurn(), effects.Proliferate()],
    terms.Change: [changes.SwitchSize(), changes.Lose()],
    terms.Payment: [costs.TapSymbol(), costs.UntapSymbol()],
    cards.Ability: [cards.AnyNumber(), cards.Unpreventable()],
    cards.Card: [cards.Card(name="One"), cards.Card(name="Two")],
    costs.Mana: [costs.Mana(1), costs.Mana(2)],
    costs.Cost: [costs.Cost(costs.Mana(1)), costs.Cost(costs.Mana(2))],
    amounts.When: [amounts.When(amounts.Event.DRAWS), amounts.When(amounts.Event.TAPS)],
    effects.Damage: [effects.Damage(1, references.YOU), effects.Damage(2, references.YOU)],
    joining.Mode: [joining.Mode(effects.EndTurn()), joining.Mode(effects.Proliferate())],
    terms.Wording: [terms.UNWORDED],
    terms.Printing: [terms.UNPRINTED],
}


def samples(kind):
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if origin in (UnionType, typing.Union):
        return [value for part in parts for value in samples(part)]
    if origin is tuple and parts[-1] is not Ellipsis:
        return list(zip(*map(samples, parts), strict=False))
    if origin in (tuple, frozenset):
        values = samples(parts[0])
        return [origin([each]) for each in values] + [origin(values[:2])]
    return list(kind) if issubclass(kind, Enum) else SAMPLES[kind]


@pytest.mark.parametrize("kind", sorted(RECORDS, key=str), ids=lambda kind: kind.__name__)
def test_every_value_of_every_field_is_said_in_words_of_its_own(kind):
    values = {name: samples(hint) for name, hint in typing.get_type_hints(kind).items()}
    signature = inspect.signature(kind).parameters
    required = [name for name in signature if signature[name].default is inspect.Parameter.empty]
    plainest = kind(**{name: values[name][0] for name in required})
    for name in kind.__struct_fields__:
        variants = {plainest, *(replace(plainest, **{name: each}) for each in values[name])}
        assert len({Voice()(each) for each in variants}) == len(variants), name
    assert Voice()(plainest)


def test_built_in_cards_that_differ_in_play_differ_in_words():
    compiled = [RULES.compile(each) for each in RULES.built_in_cards().values()]
    bare = {cards.Card(name="-", abilities=each.abilities, spell=each.spell) for each in compiled}
    assert len({tuple(RULES.in_plain_words(each)) for each in bare}) == len(bare) > 100


def test_two_wordings_of_one_meaning_are_said_alike():
    old = card("When ~ enters the battlefield, it deals 1 damage to target creature or player.")
    new = card("When this creature enters, it deals 1 damage to any target.")
    assert in_plain_words(old) == in_plain_words(new)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            "Destroy target nonblack creature. Its controller loses 2 life.",
            "destroy target 1 (a non-black creature); then the controller of target 1 loses 2 life",
        ),
        (
            "Target creature gets +2/+0 until end of turn. Untap another target creature.",
            "target 1 (a creature) gets +2/+0, until end of turn; then untap target 2 "
            "(a creature, and no earlier target)",
        ),
    ],
)
def test_each_party_is_named(text, said):
    assert in_plain_words(card(text, "Sorcery"))[1:] == [f"On resolution: {said}."]


def test_a_party_that_nothing_binds_reads_wrong():
    assert "no event" in Voice()(effects.Destroy(references.SUBJECT))
