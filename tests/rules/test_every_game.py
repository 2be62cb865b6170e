"""One suite for every game in the registry, by seeded random play."""

from dataclasses import replace
from random import Random

import pytest

from hotdice import Refusal
from hotdice.rules import gate, record
from hotdice.rules.game import (
    AwaitsChance,
    AwaitsMove,
    AwaitsRoll,
    Chance,
    Leave,
    Lots,
    Roll,
    Shuffle,
    Undo,
)
from hotdice.rules.registry import GAMES
from hotdice.rules.seats import Seat
from hotdice.table.players import by_chance

CASES = [
    (
        game,
        preset,
        game.rules.preset(preset).fixed_players or game.players[number % len(game.players)],
    )
    for game in GAMES.values()
    for number, preset in enumerate(game.rules.presets)
]


@pytest.fixture(
    scope="module", params=CASES, ids=lambda case: f"{case[0].name}-{case[1]}-{case[2]}"
)
def played(request):
    """A record of a whole random game, with undos in it, and every position that it passed."""
    game, preset, players = request.param
    generator, rules = Random(preset), game.rules.preset(preset)
    positions, events = [gate.start(game, rules, players)], []
    while awaited := positions[-1].awaits:
        position = positions[-1]
        if position.can_undo and generator.random() < 0.05:
            events.append(Undo())
        elif isinstance(awaited, AwaitsChance):
            events.append(by_chance(awaited, generator))
        else:
            events.append(generator.choice(game.legal_moves(position.state)))
        positions.append(position.then(events[-1]))
        assert len(events) < 100_000, "the game does not end"
    seats = tuple(Seat(f"P{seat}") for seat in range(players))
    return record.Record(game, rules, seats, False, tuple(events)), positions


def passes(position, event):
    try:
        position.then(event)
    except Refusal:
        return False
    return True


def test_the_gate_passes_exactly_the_legal_moves(played):
    saved, positions = played
    choosing = [each for each in positions if isinstance(each.awaits, AwaitsMove)]
    legal = {each: saved.game.legal_moves(each.state) for each in choosing}
    seen = sorted({move for moves in legal.values() for move in moves}, key=repr)
    generator = Random(0)
    for position in generator.sample(positions, min(100, len(positions))):
        allowed = legal.get(position, [])
        assert bool(allowed) == isinstance(position.awaits, AwaitsMove)
        for move in [*allowed, *generator.sample(seen, min(30, len(seen)))]:
            assert passes(position, move) == (move in allowed)
            assert passes(position, replace(move, seat=99)) is False


def test_dice_land_only_when_awaited_and_only_as_dice_can(played):
    for position in played[1][:200]:
        wanted = position.awaits.count if isinstance(position.awaits, AwaitsRoll) else None
        assert [n for n in range(10) if passes(position, Roll((3,) * n))] == [wanted] * bool(wanted)
        assert not passes(position, Roll((7,) * (wanted or 1)))


def test_a_record_replays_to_the_same_state(played):
    saved, positions = played
    reopened = record.read(record.write(saved).encode())
    assert reopened == saved
    assert reopened.replay().state == positions[-1].state


def test_a_game_ends_with_a_winner_and_takes_no_more_moves(played):
    saved, positions = played
    assert saved.game.winners(positions[-1].state)
    assert not any(saved.game.winners(each.state) for each in positions[:-1])
    assert not passes(positions[-1], Leave(0))


def test_states_are_immutable_values_and_every_step_has_a_sentence(played):
    saved, positions = played
    assert len({each.state for each in positions}) > 1
    assert all(each.sentence(saved.names)[-1] in ".!" for each in positions[-1].looking_back())


def test_chance_happens_only_when_and_as_it_is_awaited(played):
    saved, positions = played
    seen = [event for event in saved.events if isinstance(event, Chance)][:5]
    for position in positions[:200]:
        if isinstance(position.awaits, AwaitsMove):
            assert not any(passes(position, event) for event in seen)
        assert not passes(position, Shuffle(((6, 6),) * 28))
        assert not passes(position, Lots(9))


def test_a_view_shows_everything_unless_the_game_has_secrets(played):
    saved, positions = played
    for state in (each.state for each in positions[:200]):
        if saved.game.has_secrets(state):
            assert all(
                saved.game.view(state, seat) != state
                for seat in state.seats
                if state.hands[seat - 1]
            )
        else:
            assert saved.game.scores(saved.game.view(state, 0)) == saved.game.scores(state)
            assert getattr(saved.game.view(state, 0), "hands", None) == getattr(
                state, "hands", None
            )
