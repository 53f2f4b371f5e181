"""One line, followed from its tip for as long as it has no choice."""

from typing import NamedTuple

from rizume.engine.bits import bits, contains, just, lowest
from rizume.engine.model.proof import Inference
from rizume.engine.model.state import State, per_state
from rizume.engine.rules.rule import Rule
from rizume.puzzles.numberlink import rules
from rizume.puzzles.numberlink.degrees import complete
from rizume.puzzles.numberlink.grid import leading_to
from rizume.puzzles.numberlink.overview import overview_of
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.puzzles.numberlink.reroutes import Bend, ring, shortcut, touch
from rizume.techniques.numberlink.shapes import bends

#: How hard a reason is. A diagonal counts as a touch, and one more for each cell to look at along it.
FORCED, U_TURN, TOUCH = -1, 0, 1


class Reason(NamedTuple):
    """Why a link is taken or refused, and the key of its words."""

    rule: Rule
    word: str = ""
    size: int = FORCED
    cell: int = 0


@per_state
def tips_without_choice(state: State[Numberlink], hardest: int) -> int:
    """Those from which a ForcedLine is worth trying."""
    overview = overview_of(state)
    grid = overview.grid
    ways = overview.open & ~overview.mixing
    demanded = 0
    if hardest >= U_TURN:
        _, with_two_sides, _ = grid.tally_squares(overview.drawn)
        ways &= ~grid.sides_of_squares(with_two_sides)
        if overview.board.is_filled(state.trust):
            demanded = grid.around(overview.degrees.narrow & ~overview.linked)
    if hardest >= TOUCH:
        demanded |= grid.inside(overview.labeled)
    if hardest > TOUCH:
        ways &= ~_making_lost_bends(state)
    one_way, two_ways, _ = grid.tally(ways)
    return overview.tips & (one_way & ~two_ways | grid.ends(demanded & ways))


def _making_lost_bends(state: State[Numberlink]) -> int:
    """The links that would give a tip a bend whose diagonal meets no clue."""
    overview = overview_of(state)
    grid = overview.grid
    drawn = grid.sides(overview.drawn)
    sides = [0, 0, 0, 0]
    for bend in bends(state):
        one, other = bend.arms
        clues = overview.board.clues & ~bend.leading_outward(drawn)
        lost = bend.fits & ~leading_to(clues, bend.inward, bend.fits)
        sides[one] |= lost & drawn[other]
        sides[other] |= lost & drawn[one]
    return grid.on_sides(*sides)


class ForcedLine:
    """From a tip, through any pieces that it meets, by reasons that are no harder than `hardest`."""

    def __init__(self, state: State[Numberlink], tip: int, hardest: int) -> None:
        self.state = state
        self.hardest = hardest
        self.overview = overview_of(state)
        self.board, self.grid = self.overview.board, self.overview.grid
        self.drawn, self.open = self.overview.drawn, self.overview.open
        self.label = self.overview.label_at(tip)
        self.piece = self.overview.piece_at(tip)
        self.route = [tip]
        self.inferences: list[Inference] = []
        self.reasons: list[Reason] = []
        while self._advance():
            pass

    @property
    def links(self) -> int:
        return self.drawn & ~self.overview.drawn

    def _advance(self) -> bool:
        """Take one link, for the easiest reason. Returns whether the line then has a tip to go on from."""
        tip = self.route[-1]
        exits = bits(self.grid.exits(tip) & self.open)
        refusals = {}
        if len(exits) > 1:
            refusals = {link: why for link in exits if (why := self._refusal(tip, link))}
        left = [link for link in exits if link not in refusals]
        if len(left) == 1 and not self._mixes(tip, left[0]):
            for link, why in refusals.items():
                self._note(why, remove=just(link))
            self._note(Reason(rules.degree(self.board, tip)), set=just(left[0]))
            return self._draw(tip, left[0])
        for link in left:
            if why := self._demand(tip, link):
                self._note(why, set=just(link))
                return self._draw(tip, link)
        return False

    def _note(self, why: Reason, set: int = 0, remove: int = 0) -> None:
        self.inferences.append(Inference(why.rule, set, remove))
        self.reasons.append(why)

    def _draw(self, tip: int, link: int) -> bool:
        grid = self.grid
        cell = grid.across(tip, link)
        piece = grid.flood(just(cell), self.drawn)
        done = complete(grid, self.board.clues, self.drawn | just(link))
        far_tip = piece & ~done
        self.route += grid.route(cell, lowest(far_tip), self.drawn) if far_tip else [cell]
        self.drawn |= just(link)
        self.open &= ~(self.drawn | grid.around(done))
        self.piece |= piece
        self.label = self.label or self.overview.label_at(cell)
        return bool(far_tip)

    def _mixes(self, tip: int, link: int) -> bool:
        return bool(self.label) and self.overview.label_at(self.grid.across(tip, link)) not in (0, self.label)

    def _demand(self, tip: int, link: int) -> Reason | None:
        """Why the line must take this link, whatever other ways it has."""
        board = self.board
        cell = self.grid.across(tip, link)
        is_narrow = (self.grid.exits(cell) & (self.open | self.drawn)).bit_count() == 2
        if self.hardest >= U_TURN and is_narrow and not board.is_clue(cell) and board.is_filled(self.state.trust):
            return Reason(rules.fill(board, cell), "fills", U_TURN, cell)
        if self.hardest >= TOUCH and self.label and self.overview.label_at(cell) == self.label:
            return Reason(touch(board, self.label, link), "meets", TOUCH, cell)
        return None

    def _refusal(self, tip: int, link: int) -> Reason | None:
        cell = self.grid.across(tip, link)
        if self._mixes(tip, link):
            return Reason(rules.Same(self.board, link))
        if self.hardest == FORCED:
            return None
        if contains(self.piece, cell):
            return Reason(ring(self.board, self.grid.route(tip, cell, self.drawn)), "ring", U_TURN, tip)
        return self._detour(tip, link) or self._lost_bend(tip, link) or self._lost_bend(cell, link)

    def _detour(self, tip: int, link: int) -> Reason | None:
        """With the link, the line would lie beside itself."""
        grid = self.grid
        other = grid.flood(just(self.grid.across(tip, link)), self.drawn)
        contacts = grid.rim(self.piece) & grid.rim(other) & ~(just(link))
        routes = [grid.route(*grid.pair(contact), self.drawn | just(link)) for contact in bits(contacts)]
        route = min(routes, key=len, default=[])
        if len(route) == 4:
            return Reason(shortcut(self.board, route), "u-turn", U_TURN, tip)
        if route and self.hardest >= TOUCH:
            return Reason(shortcut(self.board, route), "touch", TOUCH, tip)
        return None

    def _lost_bend(self, cell: int, link: int) -> Reason | None:
        """With the link, the cell would be a bend that cannot repeat as far as a clue."""
        arms = self.grid.exits(cell) & (self.drawn | just(link))
        if self.hardest <= TOUCH or arms.bit_count() != 2:
            return None
        for bend in bends(self.state):
            if bend.links(self.grid, cell) == arms:
                outward = bend.leading_outward(self.grid.sides(self.drawn))
                end = cell + bend.inward
                while contains(bend.fits & ~outward, end):
                    end += bend.inward
                size = TOUCH + (end - cell) // bend.inward
                is_wrapped = contains(self.board.clues & ~outward, end)
                if size <= self.hardest and not is_wrapped:
                    return Reason(Bend(self.board, cell, end), "bend", size, cell)
        return None
