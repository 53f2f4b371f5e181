"""One line, followed from its tip for as long as it has no choice."""

from typing import NamedTuple

from rizume.engine.bits import bits, lowest, union
from rizume.engine.model.proof import Inference
from rizume.engine.model.state import State, per_state
from rizume.engine.rules.rule import Rule
from rizume.puzzles.numberlink import rules
from rizume.puzzles.numberlink.degrees import complete
from rizume.puzzles.numberlink.grid import shifted
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.puzzles.numberlink.reroutes import Bend, ring, shortcut, touch
from rizume.puzzles.numberlink.sight import look
from rizume.techniques.numberlink.shapes import BENDS, shapes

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
    """Those from which a run is worth trying."""
    sight = look(state)
    grid, ways, demanded = sight.grid, sight.open & ~sight.mixing, 0
    if hardest >= U_TURN:
        squares = grid.tally_squares(sight.drawn)[1]
        ways &= ~grid.on_sides(0, squares | squares << grid.width, squares | squares << 1, 0)
        if sight.board.filling <= state.trust:
            demanded = grid.around(sight.degrees.narrow & ~sight.linked)
    if hardest >= TOUCH:
        demanded |= grid.inside(sight.labeled)
    if hardest > TOUCH:
        ways &= ~_making_lost_bends(state)
    one_way, two_ways, _ = grid.tally(ways)
    return sight.tips & (one_way & ~two_ways | grid.ends(demanded & ways))


def _making_lost_bends(state: State[Numberlink]) -> int:
    """The links that would give a tip a bend whose diagonal meets no clue."""
    sight = look(state)
    grid, sides = sight.grid, [0, 0, 0, 0]
    drawn = grid.sides(sight.drawn)
    for (one, other), inward, fits, _ in shapes(state)[: len(BENDS)]:
        lost, front = fits, sight.board.clues & ~(drawn[one ^ 2] | drawn[other ^ 2])
        while front := shifted(front, -inward) & fits:
            lost ^= front
        sides[one] |= lost & drawn[other]
        sides[other] |= lost & drawn[one]
    return grid.on_sides(*sides)


class Run:
    """From a tip, through any pieces that it meets, by reasons that are no harder than `hardest`."""

    def __init__(self, state: State[Numberlink], tip: int, hardest: int) -> None:
        self.state, self.sight, self.hardest = state, look(state), hardest
        self.board, self.grid = self.sight.board, self.sight.grid
        self.drawn, self.open = self.sight.drawn, self.sight.open
        self.label, self.piece = self.sight.label_at(tip), self.grid.flood(1 << tip, self.drawn)
        self.route = [tip]
        self.inferences: list[Inference] = []
        self.reasons: list[Reason] = []
        while self._advance():
            pass

    @property
    def links(self) -> int:
        return self.drawn & ~self.sight.drawn

    def _advance(self) -> bool:
        """Take one link, for the easiest reason. Returns whether the line then has a tip to go on from."""
        tip = self.route[-1]
        exits = bits(self.grid.around(1 << tip) & self.open)
        refusals = {link: why for link in exits if len(exits) > 1 and (why := self._refusal(tip, link))}
        left = [link for link in exits if link not in refusals]
        if len(left) == 1 and not self._mixes(tip, left[0]):
            for link, why in refusals.items():
                self._note(why, remove=1 << link)
            self._note(Reason(rules.degree(self.board, tip)), set=1 << left[0])
            return self._draw(tip, left[0])
        for link in left:
            if why := self._demand(tip, link):
                self._note(why, set=1 << link)
                return self._draw(tip, link)
        return False

    def _note(self, why: Reason, set: int = 0, remove: int = 0) -> None:
        self.inferences.append(Inference(why.rule, set, remove))
        self.reasons.append(why)

    def _draw(self, tip: int, link: int) -> bool:
        grid, cell = self.grid, self._across(tip, link)
        piece = grid.flood(1 << cell, self.drawn)
        done = complete(grid, self.board.clues, self.drawn | 1 << link)
        far_tip = piece & ~done
        self.route += grid.route(cell, lowest(far_tip), self.drawn) if far_tip else [cell]
        self.drawn |= 1 << link
        self.open &= ~(self.drawn | grid.around(done))
        self.piece |= piece
        self.label = self.label or self.sight.label_at(cell)
        return bool(far_tip)

    def _across(self, tip: int, link: int) -> int:
        return sum(self.grid.pair(link)) - tip

    def _mixes(self, tip: int, link: int) -> bool:
        return bool(self.label) and self.sight.label_at(self._across(tip, link)) not in (0, self.label)

    def _demand(self, tip: int, link: int) -> Reason | None:
        """Why the line must take this link, whatever other ways it has."""
        board, cell = self.board, self._across(tip, link)
        is_narrow = (self.grid.around(1 << cell) & (self.open | self.drawn)).bit_count() == 2
        if self.hardest >= U_TURN and is_narrow and not board.clues >> cell & 1 and board.filling <= self.state.trust:
            return Reason(rules.fill(board, cell), "fills", U_TURN, cell)
        if self.hardest >= TOUCH and self.label and self.sight.label_at(cell) == self.label:
            return Reason(touch(board, self.label, link), "meets", TOUCH, cell)
        return None

    def _refusal(self, tip: int, link: int) -> Reason | None:
        cell = self._across(tip, link)
        if self._mixes(tip, link):
            return Reason(rules.Same(self.board, link))
        if self.hardest == FORCED:
            return None
        if self.piece >> cell & 1:
            return Reason(ring(self.board, self.grid.route(tip, cell, self.drawn)), "ring", U_TURN, tip)
        return self._detour(tip, link) or self._lost_bend(tip, link) or self._lost_bend(cell, link)

    def _detour(self, tip: int, link: int) -> Reason | None:
        """With the link, the line would lie beside itself."""
        grid = self.grid
        other = grid.flood(1 << self._across(tip, link), self.drawn)
        contacts = grid.rim(self.piece) & grid.rim(other) & ~(1 << link)
        routes = [grid.route(*grid.pair(contact), self.drawn | 1 << link) for contact in bits(contacts)]
        route = min(routes, key=len, default=[])
        if len(route) == 4:
            return Reason(shortcut(self.board, route), "u-turn", U_TURN, tip)
        if route and self.hardest >= TOUCH:
            return Reason(shortcut(self.board, route), "touch", TOUCH, tip)
        return None

    def _lost_bend(self, cell: int, link: int) -> Reason | None:
        """With the link, the cell would be a bend that cannot repeat as far as a clue."""
        arms = self.grid.around(1 << cell) & (self.drawn | 1 << link)
        if self.hardest <= TOUCH or arms.bit_count() != 2:
            return None
        for bend in shapes(self.state)[: len(BENDS)]:
            if bend.links(self.grid, cell) == arms:
                end = cell + bend.inward
                while bend.fits >> end & 1 and not self._leads_outward(end, bend.arms):
                    end += bend.inward
                size = TOUCH + (end - cell) // bend.inward
                is_wrapped = self.board.clues >> end & 1 and not self._leads_outward(end, bend.arms)
                if size <= self.hardest and not is_wrapped:
                    return Reason(Bend(self.board, cell, end), "bend", size, cell)
        return None

    def _leads_outward(self, cell: int, arms: tuple[int, int]) -> bool:
        """Whether it is linked toward the outside of a bend with these arms."""
        return bool(union(self.grid.exit(cell, side ^ 2) for side in arms) & self.drawn)
