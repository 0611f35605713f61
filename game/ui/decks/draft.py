"""A deck while it is being changed: its history, its verdict, and its file."""

from pathlib import Path

from game.library.catalogue import Catalogue, usable_catalogue
from game.library.decklists import reading
from game.library.decklists.deck import Decklist, Slot
from game.library.decklists.verdict import Fault, Verdict, judge
from game.library.decklists.written import Line, Written
from game.library.decks import keep
from game.library.traits import identity
from game.storage.decks import MOST_CARDS, SavedDeck


class Draft:
    def __init__(
        self,
        catalogue: Catalogue,
        deck: Decklist,
        path: Path | None = None,
        seen: SavedDeck | None = None,
    ) -> None:
        """`seen` is what the file held when the deck was read from it."""
        self.catalogue, self.path, self.seen = catalogue, path, seen
        self._past: list[Decklist] = []
        self._future: list[Decklist] = []
        self._kept: Decklist | None = deck
        self._show(deck)

    def _show(self, deck: Decklist) -> None:
        self.deck = deck
        self.verdict: Verdict = judge(deck, self.catalogue)
        self.faults: dict[object, Fault] = {each.slot.place: each for each in self.verdict.faults}

    @property
    def changed(self) -> bool:
        return self._kept is None or self._kept[:2] != self.deck[:2]

    def mark_unsaved(self) -> None:
        self._kept = None

    # Changes

    def change(self, deck: Decklist) -> None:
        if deck != self.deck and deck.size() + deck.size(side=True) <= MOST_CARDS:
            self._past.append(self.deck)
            self._future.clear()
            self._show(deck)

    def rename(self, name: str) -> None:
        self.deck = self.deck._replace(name=reading.tidy_name(name) or self.deck.name)

    def slot_of(self, key: str, *, side: bool) -> Slot | None:
        """No copies of a card, under the print that the deck has of it, if it has one."""
        record = self.catalogue.record(key)
        if record is None:
            return None
        same = (each for each in self.deck.slots if self.is_same(each, key))
        held = next(same, Slot(0, key, record))
        return Slot(0, held.key, held.record, side)

    def is_same(self, slot: Slot, key: str) -> bool:
        record = self.catalogue.record(key)
        if slot.key is None or record is None or slot.name != record["name"]:
            return False
        return identity(slot.record) == identity(record)

    def copies(self, key: str) -> int:
        return sum(slot.copies for slot in self.deck.slots if self.is_same(slot, key))

    def add(self, slot: Slot, count: int) -> None:
        self.change(self.deck.plus(slot._replace(copies=count)))

    def move(self, slot: Slot, count: int = 1) -> None:
        """To the sideboard, or from it."""
        there = slot._replace(copies=count, side=not slot.side)
        self.change(self.deck.plus(slot._replace(copies=-count), there))

    def replace(self, slot: Slot, key: str) -> None:
        new = self.slot_of(key, side=slot.side)
        if new is not None and new.key is not None:
            self.change(self.deck.replacing(slot, new.key, new.record))

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    def undo(self) -> None:
        self._step(self._past, self._future)

    def redo(self) -> None:
        self._step(self._future, self._past)

    def _step(self, source: list[Decklist], other: list[Decklist]) -> None:
        if source:
            other.append(self.deck)
            self._show(source.pop()._replace(name=self.deck.name))

    # The library and the disk

    def look_again(self) -> None:
        """After an import, which may have brought the cards that were unknown."""
        lines = [
            Line(
                slot.line,
                slot.copies,
                slot.name if slot.key else slot.typed,
                slot.side,
                slot.key or "",
            )
            for slot in self.deck.slots
        ]
        self.catalogue, was_changed = usable_catalogue(self.catalogue.rules)[0], self.changed
        found = reading.look_up(
            Written(self.deck.name, lines, list(self.deck.notes)), self.catalogue
        )
        self._show(found)
        self._kept = self._kept if was_changed else found

    def save(self) -> bool:
        """Says whether another window had changed its file, so that it took a new one."""
        before = self.path
        name, self.path = keep(self.deck, self.catalogue, self.path, self.seen)
        self._kept = self.deck = self.deck._replace(name=name)
        self.seen = self.deck.to_save(self.catalogue.rules.id)
        return before is not None and before != self.path and before.exists()
