"""Between a state and the kernel's board."""

from weakref import WeakKeyDictionary

from rizume.engine.bits import bits, union
from rizume.engine.kernel.board import Board, Finding, Wiring
from rizume.engine.model.groups import Groups
from rizume.engine.model.state import P_co, State

_wirings: WeakKeyDictionary[Groups, Wiring] = WeakKeyDictionary()


def wiring_of(groups: Groups) -> Wiring:
    wiring = _wirings.get(groups)
    if wiring is None:
        wiring = _wirings[groups] = Wiring(len(groups.rivals), groups.members, _other_rivals(groups))
    return wiring


def _other_rivals(groups: Groups) -> list[list[int]]:
    """For each candidate, those that share no group with it."""
    if not groups.exclusive and not groups.conflicts:
        return []
    grouped = (union([groups.masks[group] for group in its]) for its in groups.of)
    return [bits(rivals & ~near) for rivals, near in zip(groups.rivals, grouped, strict=True)]


def board_of(state: State) -> Board:
    """It is shared, so change only a copy."""
    board: Board | None = state.memo.get(Board)
    if board is None:
        board = state.memo[Board] = _loaded(state)
    return board


def _loaded(state: State) -> Board:
    board = Board(wiring_of(state.puzzle.groups))
    length = (state.puzzle.size + 7) // 8
    board.load(state.open.to_bytes(length, "little"), state.held.to_bytes(length, "little"))
    return board


def state_of(board: Board, earlier: State[P_co]) -> State[P_co]:
    """The state on a board that has gone on from an earlier one. The board must not change any more."""
    undecided, held, packed = board.unload(earlier.puzzle.groups.width)
    holding = int.from_bytes(held, "little")
    live = int.from_bytes(undecided, "little") | holding
    state = State(earlier.puzzle, live, holding, earlier.trust, int.from_bytes(packed, "little"))
    state.memo[Board] = board
    return state


def after_finding(state: State[P_co], finding: Finding) -> State[P_co]:
    """Its board remembers which scans have found nothing."""
    board = board_of(state).copy()
    board.take(finding)
    return state_of(board, state)
