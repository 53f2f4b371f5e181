"""Chains, named by the links that they use.

An X-Chain keeps to one digit, an XY-Chain to cells with two candidates, and an AIC mixes both.
A grouped AIC also takes as one node the places of a digit where two houses cross, or in an almost locked set.
"""

from collections.abc import Sequence
from itertools import pairwise

from rizume.engine.bits import several
from rizume.engine.kernel.almost_locked import SetChains
from rizume.engine.kernel.board import ALL, Scan
from rizume.engine.kernel.chains import Chains, OneDigitChains
from rizume.engine.kinds.picture import as_sets
from rizume.engine.message import Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import scope_of
from rizume.engine.solving.row import ANY_SIZE
from rizume.engine.solving.scanner import Scanner
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.techniques.common.chains import FoundLink, as_chain, chain_links
from rizume.techniques.common.links import Link
from rizume.techniques.sudoku.cell_sets import link_said
from rizume.techniques.sudoku.eureka import eureka
from rizume.techniques.sudoku.one_holds import one_holds
from rizume.techniques.sudoku.singles import named_single

MOST_CELLS_REPEATED = 4  # of the ends, which the first and the last link have named already


def word_chain(state: State[Sudoku], step: Step, found: list[FoundLink], loops: bool) -> Step:
    links = chain_links(state, found)
    story, read = _story(state, links)
    step.args = {"story": story, "first": links[0].start, "ends": _ends(state, links, loops, step.remove)}
    sets = as_sets(scope_of(link.rules) & state.live for link in links if len(link.rules) > 1)
    step.marks = {"link": read, **sets} if read else sets
    step.notation = eureka(state, links, step.set, step.remove, loops)
    return as_chain(state, step, links, loops, named_single)


def _story(state: State[Sudoku], links: Sequence[Link]) -> tuple[list[Message], int]:
    """A sentence for each link, and what those read beyond the links' rules."""
    story: list[Message] = []
    read = 0
    for link in links:
        follows, its_read = link_said(state, link)
        if story:
            key = "chain.next"
        elif several(link.start):
            key = "chain.first-group"
        else:
            key = "chain.first"
        story.append(Message(key, {"start": link.start, "link": follows}))
        read |= its_read
    return story, read


def _ends(state: State[Sudoku], links: Sequence[Link], loops: bool, removed: int) -> list[Message]:
    """One of the two ends holds; in a loop, one side of each weak link."""
    layout = state.puzzle.layout
    first, last = links[0].start, links[-1].end
    if loops:
        weak = [link.end | following.start for link, following in pairwise(links)]
        return one_holds(state, [*weak, last | first], removed)
    if layout.digit(first) != layout.digit(last):
        return [Message("chain.two-digits", {"first": first, "last": last})]
    if (first | last).bit_count() > MOST_CELLS_REPEATED:
        return [Message("chain.wide-ends", {"first": first})]
    return one_holds(state, [first | last], removed)


def _one_digit(state: State[Sudoku], *, shape: str = "any", longest: int = ANY_SIZE) -> Scan:
    grid = state.puzzle.layout.grid
    return OneDigitChains(grid, with_loops=shape != "open", with_open=shape != "loop", longest=min(longest, ALL))


def _through_cells(state: State[Sudoku], *, shape: str = "any", longest: int = ANY_SIZE) -> Scan:
    """The cells give the strong links, and the houses the weak ones."""
    first_house = state.puzzle.layout.area
    return _chains(state, end=first_house, first_weak=first_house, shape=shape, longest=longest)


def _mixed(state: State[Sudoku], *, shape: str = "any", longest: int = ANY_SIZE) -> Scan:
    """Every group gives links of both sorts."""
    return _chains(state, end=len(state.puzzle.groups.rules), first_weak=0, shape=shape, longest=longest)


def _chains(state: State[Sudoku], end: int, first_weak: int, shape: str, longest: int) -> Scan:
    """The groups before `end` give the strong links. Only a house can close a loop."""
    return Chains(
        start=0,
        end=end,
        first_weak=first_weak,
        first_closing=state.puzzle.layout.area,
        with_loops=shape != "open",
        with_open=shape != "loop",
        longest=min(longest, ALL),
    )


def _grouped(state: State[Sudoku], *, longest: int = ANY_SIZE) -> Scan:
    return SetChains(state.puzzle.layout.grid, grouped=True, longest=min(longest, ALL))


x_chain = Scanner(_one_digit, word_chain)
xy_chain = Scanner(_through_cells, word_chain)
aic = Scanner(_mixed, word_chain)
grouped_aic = Scanner(_grouped, word_chain)
