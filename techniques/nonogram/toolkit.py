"""Every nonogram technique by its public name."""

from pathlib import Path

from rizume.engine.solving.proof_shape import NONE, ONE, SOME, ProofShape
from rizume.engine.solving.technique import Technique, Toolkit
from rizume.techniques.nonogram import room, runs
from rizume.techniques.nonogram.findings import in_each_line

ONE_LINE = ProofShape({"row column": ONE}, SOME, NONE)
FINDS = {
    "finished-line": in_each_line(runs.finished_line),
    "overlap": in_each_line(room.overlap),
    "finished-block": in_each_line(runs.finished_block, runs.finished_by_order),
    "from-the-edge": in_each_line(runs.from_the_edge),
    "one-block-left": in_each_line(runs.one_block_left),
    "gaps-too-small": in_each_line(room.gaps_too_small, room.gaps_by_order),
    "joining-and-splitting": in_each_line(runs.joining_and_splitting, runs.joining_by_order),
    "pinned-block": in_each_line(room.pinned_block),
    "out-of-reach": in_each_line(room.out_of_reach),
    "glue": in_each_line(runs.glue),
    "whole-line": in_each_line(room.whole_line),
}
TOOLKIT = Toolkit(Path(__file__).parent, [Technique(name, find, shape=ONE_LINE) for name, find in FINDS.items()])
