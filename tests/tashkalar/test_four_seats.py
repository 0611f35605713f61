"""Tables of three and four from the outside: the command line, and saves that must always open."""

import json

import pytest

from game.cli.program import main


def run(capsys, *words):
    status = main(["simulate", "tash-kalar", "--games", "1", "--seed", "1", "--json", *words])
    return status, *capsys.readouterr()


def test_four_seats_in_a_duel_win_as_teams_on_an_arena_given_by_name(capsys):
    seats = "easy,random,easy,random"
    status, out, _err = run(capsys, "--mode", "duel", "--seats", seats, "--level", "twin-courts")
    assert (status, json.loads(out)["wins"]) == (0, [1, 0, 1, 0])


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--mode melee --seats easy,easy", "Deathmatch melee takes 3 / 4 players, not 2"),
        ("--mode first-game --seats easy,easy,easy,easy", "First game takes 2 players, not 4"),
        ("--mode melee --seats easy,easy,easy --deck sylvan --deck sylvan", "cannot play each"),
        ("--mode duel --level high-form", "high-form.tmx: a duel needs 2 squares"),
        ("--level nowhere", "nowhere: there is no such file"),
    ],
)
def test_a_table_that_cannot_be_set_up_is_refused_with_the_cause(capsys, words, cause):
    status, _out, err = run(capsys, *words.split())
    assert status == 2
    assert cause in err
