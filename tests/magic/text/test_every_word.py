"""Each verb, test, amount and duration of the rules has a scene, read from text, that needs it.

A scene is played twice: as it is, and with the one piece that it is about put out of order.
"""

from typing import NamedTuple
from unittest import mock

import pytest

from game.engine.errors import IllegalChoiceError
from game.magic.frames import VERBS
from game.magic.meaning import MEANINGS
from game.magic.model import amounts as a
from game.magic.model import effects as e
from game.magic.model import joining as j
from game.magic.model import references as r
from game.magic.model.terms import Condition, Filter, Quantity, walk
from tests.magic.story import Story, card, creature, instant, placed
from tests.magic.text.invented import ability

BEAR = creature("Bear", 2, 2, "Flying", "{G}", kind="Legendary Creature — Bear")
OX = creature("Ox", 1, 4, "Forestwalk", "{1}{G}", kind="Creature — Ox")
OGRE = creature("Ogre", 3, 3, "Reach", "{R}")
SWORD = card("Sword", "Artifact — Equipment")
SPARK = instant("Spark", "~ deals 2 damage to any target.")


class Scene(NamedTuple):
    text: str
    script: str
    """The choices after the spell is cast. `!` resolves the stack."""
    sees: object
    """What to look at: a fact such as `a.life` or `Bear.power`, or words in the log."""
    expected: object
    cost: str = "{0}"


def stage(spell):
    mine = [BEAR, placed(OX, tapped=True, counters={"age": 2}), "Mountain", "Forest"]
    return Story(
        A={
            "hand": [spell, SPARK],
            "battlefield": [*mine, placed(SWORD, attached_to=OX)],
            "graveyard": ["Swamp"],
            "library": ["Island", creature("Elf", 1, 1), "5 Plains"],
        },
        B={"hand": ["Swamp"], "battlefield": [OGRE]},
    )


def fact(game, path):
    if callable(path):
        return path(game)
    who, _, name = path.partition(".")
    holder = getattr(game, who) if hasattr(game, who) else game[who]
    return getattr(holder, name) if name else holder


def play(scene):
    game = stage(instant("Spell", scene.text, scene.cost))
    script = scene.script if "Spell" in scene.script else f"cast Spell, {scene.script}"
    for step in script.split(", "):
        verb, *words = step.split()
        if verb == "!":
            game.resolve()
        elif verb in ("until", "attack", "next_turn", "pass_", "aim"):
            getattr(game, verb)(*words)
        elif verb == "block":
            game.block(words)
        else:
            game.say(verb, *words)
    return fact(game, scene.sees)


def logged(word):
    return lambda game: word in game.log(0).replace("casts Spell", "")


def gains(amount, life, script="!", before="", cost="{0}"):
    return Scene(f"{before}You gain life equal to {amount}.", script, "a.life", 20 + life, cost)


def counts(kind, number, script="!", before=""):
    return gains(f"the number of {kind}", number, script, before)


def holds(condition, script="!", before=""):
    return Scene(f"{before}If {condition}, you gain 1 life.", script, "a.life", 21)


_STACKED = "cast Spark, aim Ogre, cast Spell"

SCENES = {
    # Verbs
    j.Sequence: Scene("You gain 1 life. You gain 2 life.", "!", "a.life", 23),
    j.If: holds("you control a Bear"),
    j.May: Scene("You may gain 1 life.", "!, yes", "a.life", 21),
    j.Pay: Scene("You may pay 3 life.", "!, yes", "a.life", 17),
    j.ForEach: Scene("For each creature, its controller loses 1 life.", "!", "a.life", 18),
    j.Repeat: Scene("For each age counter on target Ox, you gain 1 life.", "!", "a.life", 22),
    j.Remember: counts("creatures destroyed this way", 3, before="Destroy all creatures. "),
    j.Note: Scene(
        "Untap all tapped creatures. Destroy them.", "!", "a.graveyard", ["Swamp", "Ox", "Spell"]
    ),
    j.Modal: Scene("You gain 1 life or draw a card.", "!, mode 1", "a.life", 21),
    j.Flip: Scene("Flip a coin.", "!", logged("flip"), True),
    j.Choose: Scene("Tap a land you control.", "!, choose Forest", "Forest.tapped", True),
    j.ChooseQuality: counts("creatures of the chosen color", 2, "!, name G", "Choose a color. "),
    e.Damage: Scene("~ deals 2 damage to each opponent.", "!", "b.life", 18),
    e.Divide: Scene(
        "Distribute two +1/+1 counters among one or two target Bears.", "!", "Bear.power", 4
    ),
    e.Fight: Scene("Target Ox fights target Bear.", "!", "Ox.damage", 2),
    e.GainLife: Scene("You gain 3 life.", "!", "a.life", 23),
    e.LoseLife: Scene("Each opponent loses 3 life.", "!", "b.life", 17),
    e.SetLife: Scene("Your life total becomes 7.", "!", "a.life", 7),
    e.WinGame: Scene("You win the game.", "!", "finished", True),
    e.LoseGame: Scene("You lose the game.", "!", "finished", True),
    e.ExtraTurn: Scene("Take an extra turn after this one.", "!, next_turn", "deciding", "A"),
    e.ExtraCombat: Scene(
        "Untap all creatures. After this phase, there is an additional combat phase.",
        "attack Bear, until blockers, done, until end-combat, cast Spell, !, pass_, pass_",
        "step",
        "begin-combat",
    ),
    e.SkipNext: Scene("Each opponent skips their next turn.", "!, next_turn", "deciding", "A"),
    e.EndTurn: Scene("End the turn.", "!", "a.exile", ["Spell"]),
    e.AddMana: Scene("Add {B}{B}.", "!", "a.pool", "BB"),
    e.Move: Scene("Exile target Bear.", "!", "a.exile", ["Bear"]),
    e.Draw: Scene("Draw a card.", "!", "a.hand", ["Island", "Spark"]),
    e.Discard: Scene("Each opponent discards a card.", "!", "b.graveyard", ["Swamp"]),
    e.DiscardThese: Scene(
        "Draw a card, then discard any number of land cards.",
        "!, choose Island",
        "a.hand",
        ["Spark"],
    ),
    e.Mill: Scene("Mill two cards.", "!", "a.library_size", 5),
    e.Shuffle: Scene("Shuffle your library.", "!", logged("shuffle"), True),
    e.Search: Scene(
        "Search your library for a creature card and exile it.", "!, search Elf", "a.exile", ["Elf"]
    ),
    e.Reveal: Scene("Each opponent reveals their hand.", "!", logged("Swamp"), True),
    e.Look: Scene("Look at the top card of your library.", "!", logged("Island"), True),
    e.RevealUntil: Scene(
        "Reveal cards from the top of your library until you reveal a creature card.",
        "!",
        logged("Elf"),
        True,
    ),
    e.Scry: Scene("Scry 1, then draw a card.", "!, bottom Island", "a.hand", ["Elf", "Spark"]),
    e.Destroy: Scene("Destroy all red creatures.", "!", "b.graveyard", ["Ogre"]),
    e.Sacrifice: Scene(
        "Target red creature's controller sacrifices it.", "!", "b.graveyard", ["Ogre"]
    ),
    e.SacrificeSome: Scene("Each opponent sacrifices a creature.", "!", "b.graveyard", ["Ogre"]),
    e.Tap: Scene("Tap target Bear.", "!", "Bear.tapped", True),
    e.Untap: Scene("Untap target Ox.", "!", "Ox.tapped", False),
    e.Freeze: Scene(
        "Target Ox doesn't untap during its controller's next untap step.",
        "!, next_turn, next_turn",
        "Ox.tapped",
        True,
    ),
    e.Regenerate: Scene(
        "Regenerate target Bear. Destroy it.", "!", "a.graveyard", ["Swamp", "Spell"]
    ),
    e.RemoveFromCombat: Scene(
        "Remove target Bear from combat.", "attack Bear, cast Spell, !", "Bear.attacking", ""
    ),
    e.PutCounters: Scene("Put a +1/+1 counter on target Bear.", "!", "Bear.power", 3),
    e.RemoveCounters: Scene(
        "Remove an age counter from target Ox.", "!", "Ox.counters", {"age": 1}
    ),
    e.Proliferate: Scene("Proliferate.", "!, proliferate Ox", "Ox.counters", {"age": 3}),
    e.Attach: Scene("Attach target Equipment to target Bear.", "!", "Sword.attached_to", "Bear"),
    e.ExchangeControl: Scene(
        "Exchange control of target Bear and target red creature.", "!", "Bear.controller", "B"
    ),
    e.CreateToken: Scene(
        "Each opponent creates a 1/1 red Imp creature token.", "!", "b.battlefield", ["Ogre", "Imp"]
    ),
    e.Apply: Scene("Target Bear gets +2/+0 until end of turn.", "!", "Bear.power", 4),
    e.BecomeCopy: Scene(
        "Target red creature becomes a copy of target Ox.", "!", "Ogre.toughness", 4
    ),
    e.Establish: Scene(
        "At the beginning of the next end step, you gain 1 life.", "!, next_turn", "a.life", 21
    ),
    e.Emblem: Scene('You get an emblem with "Bears get +1/+1."', "!", "Bear.power", 3),
    e.Counter: Scene("Counter target spell.", f"{_STACKED}, !", "Ogre.damage", 0),
    e.CopySpell: Scene("Copy target spell.", f"{_STACKED}, !", "b.graveyard", ["Ogre"]),
    e.Retarget: Scene(
        "Change the target of target spell.", f"{_STACKED}, !, target B, !", "b.life", 18
    ),
    e.CastFree: Scene(
        "Mill two cards. Cast a creature card from your graveyard without paying its mana cost.",
        "!",
        "Elf.power",
        1,
    ),
    # Conditions
    a.Compare: holds("you have 20 or more life"),
    a.Exists: holds("you control a Forest"),
    a.During: holds("it's your turn"),
    a.Both: holds("you control a Forest and a Mountain"),
    a.Either: holds("you control an Island or a Mountain"),
    a.Untrue: holds("you control no Islands"),
    a.Did: holds("you do", before="Draw a card. "),
    # Tests of one object
    r.AllOf: counts("green creatures", 2),
    r.AnyOf: counts("Bears and/or Oxen", 2),
    r.Not: counts("nonland permanents", 4),
    r.HasType: counts("artifacts", 1),
    r.HasSupertype: counts("legendary permanents", 1),
    r.HasSubtype: counts("Forests", 1),
    r.HasColour: counts("red permanents", 1),
    r.HasKeyword: counts("creatures with flying", 1),
    r.HasLandwalk: counts("creatures with forestwalk", 1),
    r.HasCounter: counts("creatures with an age counter on them", 1),
    r.Named: counts("creatures named Ogre", 1),
    r.Is: counts("tapped creatures", 1),
    r.Among: counts("other creatures", 2, before="Tap target Bear. "),
    r.ControlledBy: holds("you control that creature", before="Tap target Bear. "),
    r.OwnedBy: counts("creatures you own", 2),
    r.Presently: holds(
        "it's a Bear card",
        before="Target Bear becomes a Frog until end of turn. Destroy that creature. ",
    ),
    r.InZone: holds("it's on the battlefield", before="Tap target Bear. "),
    r.AttachedTo: counts("Equipment attached to target Ox", 1),
    r.InCombatWith: counts(
        "creatures blocking or blocked by target Bear",
        1,
        "attack Bear, block Ogre Bear, cast Spell, !",
    ),
    r.Targeting: Scene(
        "Counter target spell that targets a creature.", f"{_STACKED}, !", "Ogre.damage", 0
    ),
    r.TargetableBy: counts(
        "nonland permanents that spell could target", 3, f"{_STACKED}, !", "Copy target spell. "
    ),
    r.Shares: counts("creatures that share a color with target Bear", 2),
    r.HasChosen: counts("creatures of the chosen color", 1, "!, name R", "Choose a color. "),
    r.Where: counts("creatures with power 3 or greater", 1),
    # Amounts
    a.Value: gains("X", 2, "x 2, !", cost="{X}"),
    a.Count: counts("lands", 2),
    a.Measure: gains("the greatest toughness among creatures", 4),
    a.CountersOn: counts("age counters on target Ox", 2),
    a.Variety: counts("colors among creatures", 2),
    a.Result: gains("the life lost this way", 3, before="Each opponent loses 3 life. "),
    a.ThisTurn: counts("creatures that died this turn", 1, before="Destroy target Bear. "),
    a.ManaSpent: Scene(
        "If {G}{G} was spent to cast this spell, you gain 1 life.", "!", "a.life", 20, "{G}"
    ),
    a.Sum: gains("2 plus the number of lands", 4),
    a.Times: gains("twice the number of creatures", 6),
    a.Half: gains("half the number of creatures, rounded up", 2),
    a.Quotient: Scene(
        "~ deals 5 damage divided evenly, rounded down, among any number of targets.",
        "target A B, !",
        "b.life",
        18,
    ),
    a.Across: gains(
        "the greatest number of cards a player discarded this way",
        1,
        before="Each player discards their hand. ",
    ),
}


def out_of_order(kind):
    """A verb does nothing, a test gives the wrong answer, and an amount is one too many."""
    if kind in VERBS:
        return mock.patch.dict(VERBS, {kind: lambda state, effect: None})
    true = MEANINGS[kind]
    wrong = (lambda *x: true(*x) + 1) if issubclass(kind, Quantity) else (lambda *x: not true(*x))
    return mock.patch.dict(MEANINGS, {kind: wrong})


def test_no_verb_condition_or_amount_lacks_a_scene():
    asked = (kind for kind in MEANINGS if issubclass(kind, Condition | Filter | Quantity))
    assert set(SCENES) == {*VERBS, *asked}


@pytest.mark.parametrize("kind", SCENES, ids=lambda kind: kind.__name__)
def test_a_scene_plays_as_written_and_only_with_its_piece_in_order(kind):
    scene = SCENES[kind]
    assert play(scene) == scene.expected
    with out_of_order(kind):
        try:
            broken = play(scene)
        except (IllegalChoiceError, KeyError) as error:
            broken = error
    assert broken != scene.expected


# Durations

_MOMENTS = ("combat", "end", "their turn", "upkeep", "main", "their next turn")
DURATIONS = {
    "{} until end of combat": ["combat"],
    "{} until end of turn": ["combat", "end"],
    "{} until your next turn": ["combat", "end", "their turn"],
    "{} until your next upkeep": ["combat", "end", "their turn"],
    "{} for as long as ~ remains tapped": ["combat", "end", "their turn"],
    "{} for the rest of the game": list(_MOMENTS),
    "During target opponent's next turn, {}": ["their turn"],
}


def idol(phrase):
    return "{T}: " + phrase.format("Bears gain trample") + "."


def test_no_duration_lacks_a_scene():
    found = {
        x.duration for each in DURATIONS for x in walk(ability(idol(each))) if type(x) is e.Apply
    }
    assert {each for each in found if not isinstance(each, Condition)} == set(e.Until)
    assert len(found) == len(DURATIONS)


@pytest.mark.parametrize("phrase", DURATIONS)
def test_an_effect_lasts_for_as_long_as_its_words_say(phrase):
    game = Story(A={"battlefield": [BEAR, card("Idol", "Artifact", idol(phrase))]})
    game.until("begin-combat").activate("Idol").resolve()
    ways = (
        lambda: game,
        lambda: game.attack().until("end"),
        game.next_turn,
        lambda: game.until("upkeep"),
        lambda: game.until("main"),
        game.next_turn,
    )
    seen = [
        when for when, go in zip(_MOMENTS, ways, strict=True) if "trample" in go()[BEAR].keywords
    ]
    assert seen == DURATIONS[phrase]
