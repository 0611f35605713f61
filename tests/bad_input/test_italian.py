"""The parsers' complaints reach an Italian player in Italian, with their cause and their place."""

import json

import pytest

from game.engine.errors import FileError
from game.engine.flaws import explained
from game.engine.language import set_language
from game.registry import entry_named
from game.storage.saves import read_save
from game.storage.scenarios import run_scenario
from tools.bad_input import samples

HEAD = 'version = 1\ngame = "{}"\n'


def refusal(read, path, text):
    path.write_text(text, "utf-8")
    set_language("it")
    with pytest.raises(FileError) as caught:
        read(path)
    return caught.value.cause


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("title = Prova", "un testo va tra virgolette dritte (riga 3, colonna 9)"),
        ('title = "Prova\n', "mancano le virgolette di chiusura (riga 3, colonna 15)"),
        ("title = 'Prova", "manca «'» a chiudere il testo (alla fine del file)"),
        ("title Prova", "manca «=» dopo la chiave (riga 3, colonna 7)"),
        ("version = 1\n", "questa chiave ha già un valore (riga 3, colonna 12)"),
        ("[A\n", "manca ']' dopo il nome della tabella (riga 3, colonna 3)"),
        ("[A]\n[A]", "la tabella ('A',) compare due volte (riga 4, colonna 3)"),
        ("script = [[] []]", "una virgola o la parentesi di chiusura (riga 3, colonna 14)"),
        ('level = "maps\\my.tmx"', "la barra rovesciata va scritta due volte (riga 3, colonna 16)"),
        ('seed = "7"', "ci vuole un numero intero, ma c’è un testo - in `$.seed`"),
        ("rules = true", "un testo o un elenco, ma c’è `true` o `false` - in `$.rules`"),
        ("turn = 0", "ci vuole un numero intero che valga almeno 1 - in `$.turn`"),
        ("A.hnad = []", "la chiave `hnad` è sconosciuta - in `$.A`"),
        ('step = "lunch"', "'lunch' non è tra i valori ammessi - in `$.step`"),
        ('puzzle.title = ""', "[puzzle] manca la chiave `goal`"),
    ],
)
def test_a_slip_in_a_scenario(tmp_path, line, cause):
    assert refusal(run_scenario, tmp_path / "a.toml", HEAD.format("magic") + line).endswith(cause)


def test_a_record_within_a_record_keeps_both_places(tmp_path):
    card = 'cards.Imp = {rank = "heroic", pattern = "@", effect = {do = "destroy"}}'
    text = HEAD.format("tash-kalar") + f'A.hand = ["Imp"]\n{card}'
    cause = refusal(run_scenario, tmp_path / "a.toml", text)
    assert cause.endswith("manca la chiave `what` - in `$[0]` - in `$.effect`")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        (None, "ci vuole una tabella, ma c’è un elenco"),
        ({"take_backs": [1.5]}, "ma c’è un numero decimale - in `$.take_backs[0]`"),
    ],
)
def test_a_damaged_save(tmp_path, changes, cause):
    text = json.dumps(samples.save("tash-kalar", 0) | changes if changes else [])
    assert refusal(read_save, tmp_path / "a.json", text).endswith(cause)


def test_a_damaged_map(tmp_path):
    cause = refusal(entry_named("tash-kalar").arena, tmp_path / "a.tmx", "<map>\n<a></map>")
    assert cause.endswith("non corrisponde a quello di apertura: riga 2, colonna 5")


def test_an_unknown_complaint_keeps_its_words_and_english_is_left_alone():
    message = "Something {new} (at line 2, column 3)"
    assert explained(message) == message
    set_language("it")
    assert explained(message) == "Something {new} (riga 2, colonna 3)"
