import pytest

from game.engine import notation
from game.engine.errors import AmbiguousChoiceError, IllegalChoiceError
from tests.engine.toy import market, play

TABLE = {"deck": ["Ham", "Dried Fig", "Ink", "Fish"], "A": {"hand": ["Apple", "Apple", "Egg"]}}


def test_reading_ignores_case_and_the_record_keeps_the_true_spelling():
    assert market("a WORK Mill").steps[-1].words == ("work", "mill")


def test_words_that_fit_several_options_list_them():
    with pytest.raises(AmbiguousChoiceError, match="work field; work mill"):
        market("A work")


def test_a_refusal_lists_the_nearest_options():
    with pytest.raises(IllegalChoiceError, match=r"include: work field; work mill$"):
        market("A work mine")


@pytest.mark.parametrize(
    ("choice", "cause"),
    [("B draw", "for A to decide"), ("C draw", "not a seat"), ("", "not a seat"), ("A", "allowed")],
)
def test_a_choice_needs_the_deciding_seat_and_an_option(choice, cause):
    with pytest.raises(IllegalChoiceError, match=cause):
        market(choice)


def test_namesakes_are_taken_one_for_each_mention():
    match = market("A sell", "A goods apple apple", position=TABLE)
    assert match.state.facts()["A"]["hand"] == ["Egg"]


def test_an_order_is_written_in_names():
    match = market("A stack", position=TABLE)
    match.play_words(["A", "order", "ink", "dried fig", "ham"])
    assert match.steps[-1].words == ("order", "Ink", "Dried Fig", "Ham")
    assert match.state.facts()["deck"] == ["Ink", "Dried Fig", "Ham", "Fish"]


@pytest.mark.parametrize(
    ("action", "choice"),
    [
        ("sell", "goods"),
        ("sell", "goods Egg Egg"),
        ("sell", "goods Apple Apple Egg"),
        ("sell", "order Egg"),
        ("stack", "order Ham Ink"),
        ("bet", "stake 4"),
        ("bet", "stake -1"),
        ("bet", "stake two"),
        ("bet", "stake 1 2"),
        ("bet", "stake " + "9" * 5000),
    ],
    ids=lambda value: value[:24],
)
def test_an_answer_out_of_bounds_is_refused(action, choice):
    match = market(f"A {action}", position=TABLE)
    with pytest.raises(IllegalChoiceError, match="not allowed now"):
        play(match, f"A {choice}")


@pytest.mark.parametrize(
    ("action", "one", "other", "same"),
    [
        ("A sell", "goods,apple,egg", "goods,egg,apple", True),
        ("A sell", "goods,apple,egg", "goods,apple,apple", False),
        ("A stack", "order,ham,ink,dried fig", "order,ink,ham,dried fig", False),
    ],
)
def test_order_tells_two_answers_apart_unless_they_are_a_selection(action, one, other, same):
    state = market(action, position=TABLE).state
    answers = [notation.read(state, words.split(",")) for words in (one, other)]
    assert notation.alike(state, *answers) is same
