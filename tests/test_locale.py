import re
from string import Formatter

import polib
import pytest

from game import new_game
from game.cli import main
from game.engine.errors import IllegalChoiceError
from game.engine.language import ngettext, set_language
from tools import messages
from tools.messages import CATALOGUE, ROOT, forms


@pytest.fixture(scope="module")
def catalogue():
    return polib.pofile(str(ROOT / CATALOGUE))


@pytest.fixture(scope="module")
def uses():
    return messages.messages_in(ROOT)


def pairs(catalogue):
    for entry in catalogue:
        for english, italian in zip((entry.msgid, entry.msgid_plural), forms(entry), strict=False):
            if italian:
                yield english, italian


def placeholders(text):
    return {part[1:] for part in Formatter().parse(text) if part[1] is not None}


def test_every_message_is_in_the_catalogue(catalogue, uses):
    missing = uses.keys() - {entry.msgid for entry in catalogue}
    assert not missing, "run python -m tools.messages"


def test_no_entry_is_dead(catalogue, uses):
    dead = [entry.msgid for entry in catalogue if entry.obsolete or entry.msgid not in uses]
    assert not dead, "run python -m tools.messages"


def test_no_message_is_listed_twice(catalogue):
    assert sorted(entry.msgid for entry in catalogue) == sorted({e.msgid for e in catalogue})


def test_no_translation_is_empty(catalogue):
    assert [entry.msgid for entry in catalogue if not all(map(str.strip, forms(entry)))] == []


def test_no_translation_is_fuzzy(catalogue):
    assert [entry.msgid for entry in catalogue if entry.fuzzy] == []


def test_italian_has_the_placeholders_of_the_english(catalogue):
    assert [it for en, it in pairs(catalogue) if placeholders(en) != placeholders(it)] == []


def test_words_to_be_typed_are_not_translated(catalogue):
    typed = re.compile("`[^`]*`").findall
    assert [it for en, it in pairs(catalogue) if set(typed(en)) != set(typed(it))] == []


def test_a_joining_word_keeps_the_spaces_around_it(catalogue):
    def edges(text):
        return text.startswith(" "), text.endswith(" ")

    assert [it for en, it in pairs(catalogue) if edges(en) != edges(it)] == []


def test_counted_messages_and_no_others_have_two_forms(catalogue, uses):
    wrong = [
        entry.msgid
        for entry in catalogue
        if (use := uses.get(entry.msgid))
        and (entry.msgid_plural, sorted(entry.msgstr_plural))
        != (use.plural, [0, 1] if use.plural else [])
    ]
    assert wrong == []


@pytest.mark.parametrize(
    ("english", "italian"),
    [(r"\bHP\b", "PV"), (r"\bBench", "panchina"), ("graveyard", "cimiter"), (r"\bflare", "impet")],
)
def test_a_term_keeps_the_word_that_italian_players_use(catalogue, english, italian):
    uses = [it for en, it in pairs(catalogue) if re.search(english, en)]
    assert uses
    assert [it for it in uses if italian.lower() not in it.lower()] == []


def test_only_one_takes_the_singular():
    set_language("it")
    counted = [ngettext("{n} card", "{n} cards", n).format(n=n) for n in (0, 1, 2, 21)]
    assert counted == ["0 carte", "1 carta", "2 carte", "21 carte"]


def test_the_log_is_in_italian():
    set_language("it")
    match = new_game("tash-kalar", names=["Ada", "Bo"], first=0, seed=1)
    match.play("A place e5")
    assert "Ada mette una pedina semplice in e5." in match.log()


def test_an_error_is_in_italian():
    set_language("it")
    with pytest.raises(IllegalChoiceError, match="deve decidere A, non B"):
        new_game("tash-kalar", first=0).play("B place e5")


@pytest.mark.parametrize(
    ("language", "cause"), [("it", "il file non esiste"), ("en", "there is no such file")]
)
def test_lang_chooses_the_language_of_a_command(language, cause, tmp_path, capsys):
    main(["--lang", language, "replay", str(tmp_path / "absent.json")])
    assert cause in capsys.readouterr().err


YES = 'msgid "Yes"\nmsgstr "Sì"\n\n'


def project(root, source, entries=""):
    for path, text in ((root / "game" / "words.py", source), (root / CATALOGUE, entries)):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return root


def translations(root):
    return {entry.msgid: forms(entry) for entry in polib.pofile(str(root / CATALOGUE))}


def test_an_update_adds_the_new_keeps_the_used_and_drops_the_dead(tmp_path, capsys):
    source = '_("Yes"), N_("No"), ngettext("a die", "dice", n), _(variable)'
    assert messages.main(project(tmp_path, source, YES + 'msgid "Old"\nmsgstr "Vecchio"\n')) == 1
    assert translations(tmp_path) == {"No": [""], "Yes": ["Sì"], "a die": ["", ""]}
    assert capsys.readouterr().out.splitlines()[:-1] == [
        "dropped: Old = Vecchio",
        "to translate (game/words.py): No",
        "to translate (game/words.py): a die",
    ]


def test_a_message_inside_an_f_string_is_in_use(tmp_path):
    assert messages.main(project(tmp_path, """f"{_('Yes')}!" """, YES)) == 0
    assert translations(tmp_path) == {"Yes": ["Sì"]}


def test_moving_messages_within_a_file_changes_nothing(tmp_path):
    messages.update(project(tmp_path, '_("Yes")\n_("No")', YES))
    before = (tmp_path / CATALOGUE).read_text(encoding="utf-8")
    messages.update(project(tmp_path, '\n\n_("No")\n_("Yes")', before))
    assert (tmp_path / CATALOGUE).read_text(encoding="utf-8") == before


def test_an_empty_duplicate_does_not_displace_a_translation(tmp_path):
    messages.update(project(tmp_path, '_("Yes")', YES + 'msgid "Yes"\nmsgstr ""\n'))
    assert translations(tmp_path) == {"Yes": ["Sì"]}


def test_a_message_that_gains_a_plural_keeps_its_translation_for_review(tmp_path):
    (entry,), _dropped = messages.update(project(tmp_path, 'ngettext("Yes", "Ayes", n)', YES))
    assert (forms(entry), entry.fuzzy) == (["Sì", ""], True)


@pytest.mark.parametrize(("source", "entries"), [("if if", YES), ('_("Yes")', YES + "<<<<<<<\n")])
def test_a_half_edited_file_leaves_the_catalogue_alone(source, entries, tmp_path):
    assert messages.main(project(tmp_path, source, entries)) == 2
    assert (tmp_path / CATALOGUE).read_text(encoding="utf-8") == entries


def test_a_translation_saved_during_an_update_is_kept(tmp_path, monkeypatch):
    scan = messages.messages_in

    def scan_while_someone_saves(root):
        monkeypatch.setattr(messages, "messages_in", scan)
        found = scan(root)
        project(root, '_("No"), _("Yes")', YES)
        return found

    monkeypatch.setattr(messages, "messages_in", scan_while_someone_saves)
    messages.update(project(tmp_path, '_("No")'))
    assert translations(tmp_path) == {"No": [""], "Yes": ["Sì"]}
    assert list((tmp_path / CATALOGUE).parent.iterdir()) == [tmp_path / CATALOGUE]
