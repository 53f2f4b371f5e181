"""Every sudoku technique by its public name. Each is imported when it is first tried, since most puzzles need few."""

from pathlib import Path

from rizume.engine.late import Late
from rizume.engine.solving.technique import Technique, Toolkit, shaped
from rizume.techniques.sudoku import effort
from rizume.techniques.sudoku.expert_shapes import EXPERT_SHAPES
from rizume.techniques.sudoku.proof_shapes import PROOF_SHAPES
from rizume.techniques.sudoku.variants.proof_shapes import ONE_CLUE, VARIANT_SHAPES

SHAPES = ("any", "open", "loop")


def _late(function: str, *arguments: object) -> Late:
    module, _, name = function.rpartition(".")
    return Late(f"{__package__}.{module}", name, *arguments)


TECHNIQUES = [
    Technique("full-house", _late("singles.full_house")),
    Technique("hidden-single", _late("singles.hidden_single"), choices={"within": ("box", "line", "any")}),
    Technique("naked-single", _late("singles.naked_single")),
    Technique("direct-pointing", _late("intersections.direct_pointing")),
    Technique("direct-claiming", _late("intersections.direct_claiming")),
    Technique("direct-hidden-pair", _late("subsets.direct_hidden", 2)),
    Technique("direct-hidden-triple", _late("subsets.direct_hidden", 3)),
    Technique("pointing", _late("intersections.pointing")),
    Technique("claiming", _late("intersections.claiming")),
    Technique("naked-pair", _late("subsets.naked", 2)),
    Technique("naked-triple", _late("subsets.naked", 3)),
    Technique("naked-quad", _late("subsets.naked", 4)),
    Technique("hidden-pair", _late("subsets.hidden", 2)),
    Technique("hidden-triple", _late("subsets.hidden", 3)),
    Technique("hidden-quad", _late("subsets.hidden", 4)),
    Technique("x-wing", _late("fish.fish", 2)),
    Technique("swordfish", _late("fish.fish", 3)),
    Technique("jellyfish", _late("fish.fish", 4)),
    Technique("finned-x-wing", _late("fish.finned_fish", 2)),
    Technique("finned-swordfish", _late("fish.finned_fish", 3)),
    Technique("finned-jellyfish", _late("fish.finned_fish", 4)),
    Technique("skyscraper", _late("one_digit.two_links", "skyscraper")),
    Technique("two-string-kite", _late("one_digit.two_links", "two-string-kite")),
    Technique("turbot-fish", _late("one_digit.two_links", "turbot-fish")),
    Technique("empty-rectangle", _late("one_digit.empty_rectangle")),
    Technique("simple-coloring", _late("coloring.simple_coloring")),
    Technique("multi-coloring", _late("coloring.multi_coloring")),
    Technique("medusa", _late("coloring.medusa")),
    Technique("xy-wing", _late("wings.xy_wing")),
    Technique("xyz-wing", _late("wings.xyz_wing")),
    Technique("w-wing", _late("wings.w_wing")),
    Technique("remote-pair", _late("wings.remote_pair")),
    Technique("unique-rectangle", _late("uniqueness.unique_rectangle")),
    Technique("unique-loop", _late("uniqueness.unique_loop")),
    Technique("hidden-rectangle", _late("uniqueness.hidden_rectangle")),
    Technique("avoidable-rectangle", _late("uniqueness.avoidable_rectangle")),
    Technique("bug", _late("uniqueness.bug")),
    Technique("x-chain", _late("chains.x_chain"), choices={"shape": SHAPES}),
    Technique("xy-chain", _late("chains.xy_chain"), choices={"shape": SHAPES}),
    Technique("aic", _late("chains.aic"), choices={"shape": SHAPES}),
    Technique("grouped-aic", _late("chains.grouped_aic")),
    Technique("sue-de-coq", _late("sue_de_coq.sue_de_coq")),
    Technique("als-xz", _late("almost_locked.als_xz")),
    Technique("als-xy-wing", _late("almost_locked.als_xy_wing")),
    Technique("als-chain", _late("almost_locked.als_chain")),
    Technique("death-blossom", _late("death_blossom.death_blossom")),
    Technique("aligned-pair", _late("aligned.aligned_pair")),
    Technique("aligned-triple", _late("aligned.aligned_triple")),
    Technique("nishio", _late("what_if.nishio"), supposes=True),
    Technique("forcing-chain", _late("what_if.forcing_chain"), supposes=True),
    Technique("dynamic-chain", _late("what_if.dynamic_chain"), supposes=True),
    Technique("nested-chain", _late("what_if.nested_chain"), supposes=True),
    Technique("franken-fish", _late("complex_fish.franken_fish")),
    Technique("mutant-fish", _late("complex_fish.mutant_fish")),
    Technique("sk-loop", _late("multi_sector.sk_loop")),
    Technique("msls", _late("multi_sector.msls")),
    Technique("exocet", _late("exocet.exocet")),
    Technique("tridagon", _late("tridagon.tridagon")),
    Technique("law-of-leftovers", _late("law_of_leftovers.law_of_leftovers")),
    *(Technique(name, _late("variants.one_clue.of_sorts", *sorts.split())) for name, sorts in ONE_CLUE.items()),
    Technique("innies", _late("variants.innies.innies")),
    Technique("outies", _late("variants.innies.outies")),
    Technique("innies-and-outies", _late("variants.innies.innies_and_outies")),
    Technique("cage-split", _late("variants.innies.cage_split")),
    Technique("rule-of-45", _late("variants.innies.rule_of_45")),
    Technique("must-hold", _late("variants.needed_digits.must_hold")),
    Technique("locked-in", _late("variants.needed_digits.locked_in")),
    Technique("blocked-combination", _late("variants.blocked.blocked_combination")),
]
TOOLKIT = Toolkit(
    Path(__file__).parent,
    shaped(TECHNIQUES, {**PROOF_SHAPES, **EXPERT_SHAPES, **VARIANT_SHAPES}),
    efforts={"open-singles": effort.open_singles},
    conditions={
        "variant": lambda puzzle: puzzle.is_variant,
        "rich": lambda puzzle: bool(puzzle.constraints),
        "plain": lambda puzzle: not puzzle.constraints,
        "irregular": lambda puzzle: puzzle.layout.is_irregular,
    },
)
