"""What sets off each effect and each sound."""

import pygame
import pytest

from game.ui.scenes.result import Result
from game.ui.sound import Sound
from game.ui.tables.magic import keys
from game.ui.tables.pokemon.gestures import BENCH, FIELD
from game.ui.widgets.celebration import Mood
from tests.tashkalar.story import Story, ready
from tests.ui.magic.sitting import MAIN, Seat
from tests.ui.pokemon.sitting import Sitting as AtPokemon
from tests.ui.tashkalar.sitting import Sitting, at

BOLT = "Voice of the Volcano"
BURN = {"hand": [BOLT], "battlefield": ["3 Mountain"]}


def watch(robot, step=0.1):
    """Draw every beat of what has just been done, until the table is at rest or covered."""
    while robot.app.scene is robot.play and (robot.play.table.animating or robot.play.moving):
        robot.frame(seconds=step)


def middle(robot, key):
    return robot.play.controls.find(key).rect.center


def test_a_piece_lands_on_its_square_with_a_knock(robot, seen, heard):
    Sitting(robot, Story())
    robot.click(at("c3"))
    watch(robot)
    assert [call[0] for call in seen["land"]] == [middle(robot, at("c3"))]
    assert (heard, seen["shatter"]) == ([Sound.PIECE], [])


def test_a_destroyed_piece_shatters_where_it_stood(robot, seen, heard):
    sitting = Sitting(robot, ready("Knight", b="e6H"))
    sitting.drag("Knight", "e5")
    robot.drag(at("e5"), at("e6"))
    watch(robot)
    assert [call[1] for call in seen["shatter"]] == [middle(robot, at("e6"))]
    assert Sound.SHATTER in heard


def test_a_claimed_task_flies_to_its_owner_and_its_points_pop(robot, seen, heard, camera):
    story = Story(a="e5 d5 f5 e4 e6", tasks=["Center Cross"], actions=0)
    sitting = Sitting(robot, story, "human", "human")
    task, pile = sitting.card("Center Cross"), middle(robot, ("pile", 0, "claimed"))
    with camera.rolling() as film:
        robot.click(task)
        watch(robot, 0.2)
    face = sitting.table.picture(task[1]).key
    assert {end.centre for card, _start, end, _share in seen["fly"] if card.key == face} == {pile}
    assert f"+{sitting.table.world.kit.task(task[1]).points}" in film.texts
    assert seen["glitter"]
    assert Sound.POINT in heard


def test_a_drawn_card_joins_the_hand_only_when_its_flight_ends(robot, seen, camera):
    sitting = Sitting(robot, Story(actions=0))
    robot.click(MAIN)
    drawn = sitting.table.timeline.current.event.cards
    assert not {sitting.table.picture(card).key for card in drawn} & camera.shot().faces
    robot.press(pygame.BUTTON_LEFT)
    robot.release()
    assert {sitting.table.picture(card).key for card in drawn} <= camera.shot().faces


def test_a_chime_says_that_the_ai_has_finished_its_turn(robot, heard):
    Sitting(robot, Story(actions=0))
    robot.click(MAIN)
    assert Sound.TURN not in heard
    while not robot.play.table.sight.decision or robot.play.table.animating:
        robot.frame(seconds=robot.play.table.timeline.seconds)
    assert heard[-1] is Sound.TURN


def test_an_attack_strikes_pops_its_damage_and_knocks_out(robot, seen, heard, camera):
    own = {"active": {"card": "Sootnewt", "energy": ["Fire Energy"] * 2}}
    rival = {"active": {"card": "Sproutle", "damage": 30}, "bench": ["Wickit"]}
    sitting = AtPokemon(robot, own, rival)
    victim = robot.play.controls.find(sitting.pokemon("Sproutle")).rect
    with camera.rolling() as film:
        robot.click(sitting.plate("Hot Tail").key)
        watch(robot, 0.2)
    assert victim.collidepoint(seen["strike"][0][0].center)
    assert len(seen["crumble"]) == 1
    assert any(text.startswith("−") and text[1:].isdigit() for text in film.texts)
    assert [each for each in heard if each is not Sound.CLICK][:2] == [Sound.HIT, Sound.SHATTER]


def test_a_pokemon_that_is_carried_to_the_bench_lands_without_flying(robot, seen, heard):
    sitting = AtPokemon(robot, {"hand": ["Wickit"]})
    robot.drag(sitting.key("Wickit"), BENCH)
    watch(robot)
    assert (len(seen["land"]), seen["fly"], heard) == (1, [], [Sound.CARD, Sound.LAY])


@pytest.mark.parametrize(
    ("text", "effect", "sound"),
    [
        ("Flip a coin. If heads, draw a card.", "coin", Sound.COIN),
        ("Shuffle your hand into your deck. Then, draw 2 cards.", "riffle", Sound.SHUFFLE),
        ("Heal 30 damage from your Active Pokémon.", "glitter", Sound.HEAL),
    ],
)
def test_what_a_trainer_does_is_seen_and_heard(robot, seen, heard, text, effect, sound):
    trick = {"supertype": "Trainer", "subtypes": ["Item"], "rules": [text]}
    own = {"hand": ["Trick", "Wickit"], "active": {"card": "Sootnewt", "damage": 20}}
    sitting = AtPokemon(robot, own, cards={"Trick": trick})
    robot.drag(sitting.key("Trick"), FIELD)
    watch(robot, 0.2)
    assert seen[effect]
    assert heard.count(sound) == 1


def cast(robot, seat, target):
    robot.drag(seat.key(BOLT), seat.key(target))
    while robot.frame(seconds=0.15):
        pass


def test_a_creature_that_is_burned_shatters_and_flies_to_the_graveyard(robot, seen, heard):
    seat = Seat(robot, BURN, {"battlefield": ["Lagoon Lookout"]})
    place = middle(robot, seat.key("Lagoon Lookout"))
    graveyard = robot.play.controls.find(("pile", 1, "graveyard")).rect
    cast(robot, seat, "Lagoon Lookout")
    assert [call[1] for call in seen["shatter"]] == [pytest.approx(place, abs=1)]
    assert any(graveyard.collidepoint(call[2].centre) for call in seen["fly"])
    assert {Sound.SPELL, Sound.HIT, Sound.SHATTER} <= set(heard)


def test_damage_to_a_player_strikes_their_panel(robot, seen, camera):
    seat = Seat(robot, BURN)
    with camera.rolling() as film:
        cast(robot, seat, keys.player(1))
    assert [call[0].center for call in seen["strike"]] == [middle(robot, keys.player(1))]
    assert "−3" in film.texts
    assert not seen["shatter"]


def test_a_button_clicks_and_a_wrong_drop_is_refused(robot, heard):
    sitting = Sitting(robot, Story(a="d4"))
    sitting.drag("stock", "d4")
    assert heard == [Sound.CARD, Sound.REFUSAL]
    sitting.push("menu")
    assert heard[2:] == [Sound.CLICK]


def ended(robot, conceding, *players):
    Sitting(robot, Story(), *players)
    robot.play.concede(conceding)
    while not isinstance(robot.app.scene, Result):
        robot.frame(seconds=0.2)
    return robot.app.scene


@pytest.mark.parametrize(
    ("conceding", "rival", "mood"),
    [(1, "random", Mood.WIN), (0, "random", Mood.LOSS), (0, "human", Mood.WIN)],
)
def test_a_persons_win_is_celebrated_and_a_loss_to_the_ai_is_not(
    robot, heard, conceding, rival, mood
):
    result = ended(robot, conceding, "human", rival)
    assert (result.celebration.mood, heard[-1]) == (mood, mood.value)
    assert robot.frame()


def test_a_click_ends_the_confetti_and_it_is_thrown_only_once(robot, seen, heard):
    ended(robot, 1)
    robot.frame(seconds=0.6)
    assert len(seen["fleck"]) > 100
    robot.press()
    assert not robot.frame()
    robot.click(("button", "table"))
    robot.click(MAIN)
    assert isinstance(robot.app.scene, Result)
    assert not robot.frame()
    assert heard.count(Sound.WIN) == 1


def test_with_reduced_motion_a_win_is_heard_and_the_window_is_still(robot, heard):
    robot.app.settings.reduced_motion = True
    ended(robot, 1)
    assert (robot.frame(), heard[-1]) == (False, Sound.WIN)


def frames_of_a_shattering(robot, speed):
    robot.app.settings.animation_speed = speed
    sitting = Sitting(robot, ready("Knight", b="e6H"))
    sitting.drag("Knight", "e5")
    robot.drag(at("e5"), at("e6"))
    frames = 0
    while robot.frame(seconds=0.05):
        frames += 1
    return frames


def test_effects_follow_the_speed_setting(robot, heard):
    slow, normal, fast = (frames_of_a_shattering(robot, speed) for speed in (0.6, 1, 2))
    assert slow > 1.4 * normal > 2 * fast > 0
    heard.clear()
    assert frames_of_a_shattering(robot, 0) == 0
    assert heard[-1] is Sound.SHATTER


def test_a_click_clears_the_shards(robot, seen):
    sitting = Sitting(robot, ready("Knight", b="e6H"))
    sitting.drag("Knight", "e5")
    robot.drag(at("e5"), at("e6"))
    assert sitting.table.effects.busy
    robot.press()
    assert not sitting.table.effects.busy
    assert not sitting.table.animating
