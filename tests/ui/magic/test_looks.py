import itertools

import pytest
from pygame import FRect

from game.engine.language import set_language
from game.engine.match import Match
from game.magic.rules import RULES
from game.ui.tables.magic import decks, faces, rows, symbols
from game.ui.tables.magic.decks import most_powerful
from game.ui.widgets import cards
from tests.magic.real.cards import real

ROW = FRect(0, 0, 1168, 186)


def test_a_card_that_does_not_compile_is_drawn_from_its_record(app, camera):
    record = {"name": "Odd", "type": "Plane", "manaCost": "{½}{2/W}{S}", "text": "{Q}: Frobnicate."}
    with camera.rolling() as film:
        cards.draw(app.canvas, faces.face(record), (200, 200), 300)
    assert film.says("Odd")
    assert faces.printed(record).cost == ("½", "2/W", "S")


def test_a_dual_land_takes_the_colours_of_its_mana():
    printed = faces.printed(RULES.built_in_cards()["Volcanic Vineyard"])
    assert printed.tints == (faces.TINTS["R"], faces.TINTS["G"])


def test_a_real_card_is_shown_in_italian_where_its_record_has_it():
    record = real("Llanowar Elves", "M12")
    set_language("it")
    assert faces.printed(record).name == record["it"]["name"]


def test_a_long_text_shrinks_to_stay_in_its_box(app):
    box = FRect(0, 0, 258, 150)
    written = symbols.write(app.canvas, "{T}: Add {G}. " * 20, box, 27)
    assert box.inflate(4, 4).contains(written)


@pytest.mark.parametrize("count", [1, 7, 22, 40, 200])
def test_a_row_never_leaves_its_place_and_its_tiles_stay_readable(count):
    places = rows.fit(ROW, [index % 5 == 0 for index in range(count)])
    assert len(places) == count
    assert all(ROW.inflate(2, 2).contains(each) and each.width >= 64 for each in places)


def test_forty_permanents_a_side_can_each_be_seen_whole(robot):
    match = Match(RULES, decks.crowded())
    robot.sit(match)
    robot.settle()
    assert [len(match.state.facts()[seat]["battlefield"]) for seat in "AB"] == [40, 40]
    tiles = [spot.rect for spot in robot.play.controls.spots if spot.key[0] == "permanent"]
    assert len(tiles) > 70
    assert not any(one.colliderect(other) for one, other in itertools.combinations(tiles, 2))


def test_the_showcase_compares_powers_as_numbers():
    powers = ("9", "10", "*")
    records = [{"name": power, "power": power, "manaCost": "{G}"} for power in powers]
    assert most_powerful(records, "G")["power"] == "10"
