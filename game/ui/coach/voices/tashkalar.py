"""Tash-Kalar in a coach's words: kills, tasks, and patterns made or brought near."""

from collections.abc import Iterator, Sequence

from game.engine.language import N_, _, ngettext
from game.engine.notation import pending
from game.tashkalar import events
from game.tashkalar.board import COMMON, LEGENDARY, rank_of, side_of
from game.tashkalar.judge.prospects import Ground
from game.tashkalar.narration import side_name
from game.tashkalar.options import NO_CARD, Option, Verb
from game.tashkalar.squares import NOWHERE, name_of, within
from game.tashkalar.state import TashKalar
from game.ui.coach.voices.voice import Move, Voice, listed
from game.ui.tables.tashkalar.tasks import progress_of

Line = Sequence[Move[TashKalar]]

_DEEDS = {
    Verb.PLACE: N_("Place a piece on {square}"),
    Verb.LIFT: N_("Lift your piece from {square}"),
    Verb.SUMMON: N_("Summon {card} on {square}"),
    Verb.DISCARD: N_("Discard {card}"),
    Verb.FLARE: N_("Invoke your flare"),
    Verb.CLAIM: N_("Claim {card}"),
    Verb.END: N_("End your turn"),
    Verb.SKIP: N_("Skip this"),
    Verb.APPLY: N_("Use the effect"),
    Verb.MODE: N_("Take the marked choice"),
    Verb.DESTROY: N_("Destroy the piece on {square}"),
    Verb.UPGRADE: N_("Upgrade the piece on {square}"),
    Verb.DOWNGRADE: N_("Downgrade the piece on {square}"),
    Verb.CONVERT: N_("Convert the piece on {square}"),
    Verb.PICK: N_("Choose {square}"),
    Verb.MOVE: N_("Move from {origin} to {square}"),
    Verb.AIM: N_("Aim along the marked arrow"),
    Verb.RECALL: N_("Put {card} on your deck"),
    Verb.SWAP: N_("Swap {origin} and {square}"),
    Verb.SCORE: N_("Score on the marked track"),
    Verb.HAND_OVER: N_("Hand over to your partner"),
    Verb.THAW: N_("Thaw {card}"),
    Verb.KEEP: N_("Keep {card}"),
    Verb.GATEWAY: N_("Make {square} the Gateway"),
    Verb.WARP: N_("Play the warp of {card}"),
}
_OPENINGS = ("action", "end", "start")


def _title(state: TashKalar, card: int) -> str:
    return "" if card == NO_CARD else state.kit.cards[card].wording.name


def _square(square: int) -> str:
    return "" if square == NOWHERE else name_of(square)


def _verb(move: Move[TashKalar]) -> Verb:
    return move.answer.verb if isinstance(move.answer, Option) else Verb.RETURN


def _news(move: Move[TashKalar]) -> list[events.Changed]:
    """The pieces that a move changes, unless its deed has said it all."""
    changes = move.of(events.Changed)
    said = _verb(move) in (Verb.UPGRADE, Verb.DOWNGRADE, Verb.CONVERT) and len(changes) == 1
    return [] if said else changes


def _at_rest(move: Move[TashKalar]) -> TashKalar:
    """The position that a move leaves, before any card is drawn or any task is claimed."""
    return move.stages[-1][0] if move.guesses or _verb(move) is Verb.END else move.after


def _lasting(state: TashKalar) -> TashKalar:
    """Without what counts towards a task for this turn alone."""
    twin = state.clone()
    twin.kills = twin.summoned = ()
    return twin


class TashKalarVoice(Voice[TashKalar]):
    def is_midway(self, start: TashKalar, now: TashKalar) -> bool:
        return now.turn == start.turn and pending(now).reason not in _OPENINGS

    def deed(self, stages: Sequence[tuple[TashKalar, Option | tuple[Option, ...]]]) -> str:
        state, option = stages[0]
        if not isinstance(option, Option):
            cards = listed(_title(state, each.card) for each in option)
            text = _("Put {cards} under the deck") if cards else _("Keep your other cards")
            return text.format(cards=cards)
        verbs = [each.verb for _state, each in stages[:2] if isinstance(each, Option)]
        if verbs == [Verb.END, Verb.CLAIM]:
            return self.deed(stages[1:])
        if option.verb is Verb.SKIP and pending(state).reason == "claim":
            return _("Claim nothing")
        text, origin = _DEEDS[option.verb], option.origin
        if option.verb is Verb.PLACE and side_of(option.detail) != state.side_of(self.seat):
            text = N_("Place an enemy piece on {square}")
        if verbs == [Verb.LIFT, Verb.PLACE] and isinstance(placing := stages[1][1], Option):
            text, origin, option = _DEEDS[Verb.MOVE], option.square, placing
        card, square = _title(state, option.card), _square(option.square)
        return _(text).format(card=card, square=square, origin=_square(origin))

    def reasons(self, line: Line) -> Iterator[str]:
        yield from self._at_once(line[0])
        yield from self._later(line[1:])
        yield from self._hindrances(line[0])
        yield from self._patterns(line)
        yield from self._tasks(line)
        yield from self._plainly(line[0])

    def _side(self, move: Move[TashKalar]) -> int:
        return move.before.side_of(self.seat)

    def _kills(self, move: Move[TashKalar]) -> list[int]:
        """The rank of each enemy piece that it destroys."""
        pieces = (each.piece for each in move.of(events.Destroyed))
        return [rank_of(piece) for piece in pieces if side_of(piece) != self._side(move)]

    def _at_once(self, move: Move[TashKalar]) -> Iterator[str]:
        side, kills = self._side(move), self._kills(move)
        for claim in move.of(events.Claimed):
            points = move.before.kit.task(claim.card).points
            yield ngettext("It is worth {n} point.", "It is worth {n} points.", points).format(
                n=points
            )
        if kills and move.stages[1:] and pending(move.before).reason not in _OPENINGS:
            text = ngettext(
                "From here the effect destroys an enemy piece.",
                "From here the effect destroys {n} enemy pieces.",
                len(kills),
            )
            yield text.format(n=len(kills))
        elif upgraded := sum(rank != COMMON for rank in kills):
            text = ngettext(
                "It destroys an upgraded enemy piece.",
                "It destroys {n} enemy pieces, {upgraded} upgraded.",
                len(kills),
            )
            yield text.format(n=len(kills), upgraded=upgraded)
        elif kills:
            text = ngettext(
                "It destroys an enemy piece.", "It destroys {n} enemy pieces.", len(kills)
            )
            yield text.format(n=len(kills))
        changes = [each for each in _news(move) if side_of(each.before) != side]
        if won := [name_of(each.square) for each in changes if side_of(each.piece) == side]:
            yield _("It wins over the enemy on {squares}.").format(squares=listed(won))
        elif cut := [name_of(each.square) for each in changes if each.piece < each.before]:
            yield _("It downgrades the enemy on {squares}.").format(squares=listed(cut))
        if any(rank_of(each.piece) == LEGENDARY for each in move.of(events.Summoned)):
            yield _("It gives you a legendary piece.")
        if gained := sum(each.count for each in move.of(events.GainedActions)):
            yield ngettext("You gain {n} action.", "You gain {n} actions.", gained).format(n=gained)

    def _later(self, rest: Line) -> Iterator[str]:
        """What the turn goes on to: first what it scores."""
        points = 0
        for move in rest:
            for claim in move.of(events.Claimed):
                task = move.before.kit.task(claim.card)
                text = _("You can go on to claim {task} this turn: +{points}.")
                yield text.format(task=task.wording.name, points=task.points)
            points += sum(it.points for it in move.of(events.Scored) if it.side == self._side(move))
        if points:
            yield _("The turn can score +{points}.").format(points=points)
        for move in [each for each in rest if _verb(each) is Verb.SUMMON][:1]:
            kills = len(self._kills(move))
            text = _("Then you can summon {card} on {square}.")
            if kills:
                text = ngettext(
                    "Then {card} can be summoned on {square}, and destroy a piece.",
                    "Then {card} can be summoned on {square}, and destroy {n} pieces.",
                    kills,
                )
            card = _title(move.before, move.answer.card)
            yield text.format(card=card, square=name_of(move.answer.square), n=kills)

    def _hindrances(self, move: Move[TashKalar]) -> Iterator[str]:
        before, after = _lasting(move.before), _lasting(_at_rest(move))
        for rival in before.kit.form.rivals(self._side(move)):
            for task in map(before.kit.task, before.view(self.seat).tasks):
                was, now = (progress_of(state, task, rival)[1] for state in (before, after))
                if now < was >= 0.5:
                    name = side_name(before.kit, rival, self.names)
                    text = _("It sets {name} back on {task}.")
                    yield text.format(name=name, task=task.wording.name)
                    return

    def _patterns(self, line: Line) -> Iterator[str]:
        """The being in hand that the move helps most, and how the turn leaves its pattern."""
        states = line[0].before, _at_rest(line[0]), _at_rest(line[-1])
        grounds = [Ground(state, self._side(line[0])) for state in states]
        helped = []
        for card in filter(states[0].kit.is_being, states[0].hand(self.seat)):
            if card in states[-1].hand(self.seat):
                was, now, last = (it.prospect(states[0].kit.being(card)).effort for it in grounds)
                helped += [(last, card)] * (max(now, last) < was)
        if not helped:
            return
        effort, card = min(helped)
        if effort == 0:
            text = _("By the end of the turn the pattern of {card} is complete.")
        elif effort == 1:
            text = _("By the end of the turn {card} is one piece short.")
        else:
            text = _("It builds towards the pattern of {card}.")
        yield text.format(card=_title(states[0], card))

    def _tasks(self, line: Line) -> Iterator[str]:
        before, after, side = line[0].before, _lasting(_at_rest(line[0])), self._side(line[0])
        claimed = {claim.card for move in line for claim in move.of(events.Claimed)}
        nearer = []
        for card in set(before.view(self.seat).tasks) - claimed:
            task = before.kit.task(card)
            words, share = progress_of(after, task, side)
            if share > progress_of(_lasting(before), task, side)[1]:
                nearer.append((share, task.wording.name, words))
        if nearer:
            _share, name, words = max(nearer)
            yield _("It counts towards {task} ({progress}).").format(task=name, progress=words)

    def _plainly(self, move: Move[TashKalar]) -> Iterator[str]:
        state, option, side = move.before, move.answer, self._side(move)
        match _verb(move):
            case Verb.SUMMON if rank_of(move.after.board.cells[option.square]) != COMMON:
                if side_of(move.after.board.cells[option.square]) == side:
                    yield _("You gain an upgraded piece, which is harder to destroy.")
            case Verb.SUMMON:
                yield _("It adds a piece, and you draw another card for it.")
            case Verb.DISCARD if state.kit.is_being(option.card):
                if Ground(state, side).prospect(state.kit.being(option.card)).effort > 1:
                    yield _("Its pattern is far off, and you draw another card for it.")
            case Verb.FLARE | Verb.THAW | Verb.WARP:
                yield _("It costs no action.")
            case Verb.END if pending(state).forced and len(move.stages) == 1:
                yield _("Your actions are spent.")
            case Verb.END if len(move.stages) == 1:
                yield _("What you could still play is worth more later.")
            case Verb.RETURN if option:
                yield _("You draw new cards for them as the turn ends.")
            case Verb.PLACE if side_of(option.detail) == side:
                if within(1 << option.square, 1) & state.board.enemies(side):
                    yield _(
                        "Next to enemy pieces, it takes a square that their patterns could use."
                    )
        for each in _news(move):
            if side_of(each.before) == side == side_of(each.piece) and each.piece > each.before:
                yield _("It upgrades your piece on {square}.").format(square=name_of(each.square))
