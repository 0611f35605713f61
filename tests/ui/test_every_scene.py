"""Every moment that `tools/screenshots` photographs, in Italian in the smallest window.

The tours in `LONG`, `THOUGHTFUL` and `COURSES` are left out unless `EVERY_TOUR` is set.
"""

import os
import re
from functools import cache

import pytest
from pygame import FRect

from game.engine.language import LANGUAGES, _
from game.engine.match import Match
from game.magic.rules import RULES
from game.registry import GAMES, make_setup
from game.ui.app import App
from game.ui.controls import Spot
from game.ui.robot import Robot
from game.ui.scene import Scene
from game.ui.scenes.settings import TEXT_SIZES
from game.ui.tables.magic import decks
from tests.ui import proofs
from tools.screenshots.__main__ import tours_of
from tools.screenshots.tour import Tour

SAME_IN_ITALIAN = proofs.words(" ".join(LANGUAGES.values()) + " Tre Tavoli Tash-Kalar Magic")
TYPED = {"niccolò"}
IN_ENGLISH = {
    "get-real-cards": r"Da (MTGJSON|PokemonTCG)|HeartGold|Magic 2010",
    "export": r"\d+ |Deck$|Sideboard$|(Pokémon|Trainer|Energy|Total Cards): \d",
    "unknown-card": r".*(Sproutl|Gatehouse Pag)",
}
"""By moment, what is rightly not Italian: sources, sets, and lists for other programs."""
LONG = {
    "tash-kalar": "summoning effects actions animations duel melee teams expansions orientations",
    "pokemon": "menus decks hot_seat ending setting_up playing animations",
    "magic": "menus hot_seat dialogs ending opening animations",
}
"""Tours that search many games for their positions, or repeat another game's."""
THOUGHTFUL = ["hint", "review"]
"""These think for seconds. `tests/ui/coach` checks their scenes on small positions."""
COURSES = ["lessons", "puzzles"]
"""Every step of every lesson, and every puzzle. `learning` has one of each."""


@cache
def known():
    return SAME_IN_ITALIAN | TYPED | proofs.italian_of_the_files()


@pytest.fixture
def app(home, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _file: None)
    window = App((1280, 720), "it")
    # Nobody looks at the pixels, and copying them would be most of the time.
    window.canvas.surface.set_clip((0, 0, 1, 1))
    yield window
    window.close()


def faults_of(app, monkeypatch, reader, english=None):
    found = {
        f"clipped at text size {size}": proofs.clipped(proofs.letterings(app, monkeypatch, size))
        for size in (1, max(TEXT_SIZES))
    }
    strange = [text for text in reader.strange() if not (english and re.match(english, text))]
    found["cut short"] = [text for text in strange if text.endswith("…")]
    found["untranslated"] = [text for text in strange if not text.endswith("…")]
    found["out of the keys' reach"] = proofs.out_of_reach(app.scene)
    return {kind: faults for kind, faults in found.items() if faults}


@pytest.mark.parametrize("game", GAMES)
def test_every_scene_is_translated_unclipped_and_within_the_reach_of_keys(app, monkeypatch, game):
    reader, faults = proofs.Proofreader(monkeypatch, known()), {}
    skipped = (
        () if os.environ.get("EVERY_TOUR") else LONG.get(game, "").split() + THOUGHTFUL + COURSES
    )
    for name, tour in tours_of(game).items():
        app.to_title()
        for moment in () if name in skipped else tour(Tour(Robot(app), game, None)):
            faults[name, moment] = faults_of(app, monkeypatch, reader, IN_ENGLISH.get(moment))
    assert len(faults) > 10
    report = [f"{moment}: {found}" for moment, found in faults.items() if found]
    assert not report, "\n".join(report)


class Careless(Scene):
    def draw(self, canvas):
        canvas.text(_("Settings"), (100, 100), 24)
        canvas.text("Never marked", (100, 200), 24)
        canvas.text(_("Never catalogued"), (100, 300), 24)
        canvas.text(_("Settings"), (100, 600), 24, width=60)
        canvas.box((100, 400, 200, 40), (0, 0, 0))
        canvas.paragraph(_("There are no cards here."), (100, 404, 600, 60), 20)
        for name in ("under", "over"):
            self.controls.add(Spot(("thing", name), FRect(900, 900, 50, 50), print, stop=False))


def test_the_checks_find_the_faults_of_a_careless_scene(app, monkeypatch):
    reader = proofs.Proofreader(monkeypatch, known())
    app.push(Careless(app))
    assert faults_of(app, monkeypatch, reader) == {
        "untranslated": ["Never catalogued", "Never marked"],
        "cut short": ["Imposta…"],
        "clipped at text size 1.4": {("Qui non ci sono carte.",)},
        "out of the keys' reach": {("thing", "over")},
    }


def test_no_name_is_cut_on_a_crowded_magic_table(app, monkeypatch):
    reader = proofs.Proofreader(monkeypatch, ())
    Robot(app).sit(Match(RULES, decks.crowded()))
    assert {"Camposanto", "dei Cipressi"} <= reader.rendered
    assert [text for text in reader.rendered if text.endswith("…")] == []


def test_larger_text_enlarges_the_question_and_the_large_card(app, monkeypatch):
    robot = Robot(app)
    robot.sit(Match(RULES, make_setup("magic", ["human", "easy"], seed=1, first=1)))
    robot.settle()

    def measures(size):
        found = proofs.letterings(app, monkeypatch, size)
        app.settings.text_size = size
        card = robot.play.table.layout(app.canvas.rect).preview.width
        return next(each.ink.width for each in found if each.text.startswith("Tieni questa")), card

    (question, card), (large_question, large_card) = measures(1), measures(1.4)
    assert large_question / question == pytest.approx(1.4, abs=0.08)
    assert large_card / card == pytest.approx(1.2)
