"""What the rival of a puzzle may spend on one decision."""

from game.engine import scenario
from game.learning import search
from game.learning.format import Goal
from game.learning.goals import Aim
from game.registry import rules_named
from tools.bad_input import positions


def searched(monkeypatch, lands):
    """The positions that are looked at for the first block against eight attackers."""
    keys = positions.crowd("", 8, battlefield=["8 Grub", f"{lands} Forest"], life=4)
    attack = ["A", "attack", "Ant", *(f"Ant #{number}" for number in range(2, 9))]
    keys |= {"version": 1, "script": [["until", "attackers"], attack, ["until", "blockers"]]}
    stated, seen = scenario.decode(keys), []
    match = scenario.set_up(stated, rules_named("magic"), None)
    assert scenario.play_script(stated, match) is None
    assert match.state.decision.reason == "block"

    def endless(_aim, _state, budget):
        while True:
            budget.spend(0)
            seen.append(None)

    monkeypatch.setattr(search, "_forced", endless)
    search.defend(Aim(Goal(win=True), match.rules, match.state, 0), match.state)
    return len(seen)


def test_the_rival_searches_less_only_on_a_crowded_board(monkeypatch):
    assert searched(monkeypatch, 1) > 0.99 * search.DEFENCE_BUDGET
    assert 0 < searched(monkeypatch, 100) < 0.1 * search.DEFENCE_BUDGET
