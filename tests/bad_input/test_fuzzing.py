"""A short run of the fuzzer: only our own errors come out, and what is accepted plays."""

import pytest

from tools.bad_input import targets
from tools.bad_input.fuzzing import is_accepted, sandbox

SEEDS = {"magic-text": 4, "pokemon-text": 4, "save": 8, "report": 6}
SEEDS |= {"magic-grammar": 1, "pokemon-grammar": 1}
"""Fewer for the slow ones. Each case of a grammar is many texts."""


def accepted(target, seed, drawn=False):
    with sandbox() as folder:
        return is_accepted(target, seed, folder, drawn=drawn)


@pytest.mark.parametrize("target", targets.TARGETS)
def test_a_spoilt_sample_is_refused_or_plays(target):
    read = [seed for seed in range(SEEDS.get(target, 14)) if accepted(target, seed)]
    assert read, "no sample got past the reader, so nothing was played"
    assert accepted(target, read[0], drawn=True)


def test_an_error_that_is_not_ours_is_a_fault(monkeypatch):
    monkeypatch.setattr(targets, "read_save", lambda _path: [][0])
    with pytest.raises(IndexError):
        accepted("save", 0)
