"""Exactly-one groups: "this cell has one digit", "this row has one 7".

That no two members hold together is bookkeeping, done by `settle` and never cited. That one of them
holds is a rule. To count the members of all groups in a few integer operations, a state carries its
open candidates a second time, *packed*: one field of `width` bits for each group.

    field:   1 0 0 … 0 1 0 0 1 1
             │         └────────── its members that are still open, in ascending order
             └── the flag: no member holds yet
"""

from collections.abc import Iterable, Sequence
from functools import cached_property
from struct import unpack

from rizume.engine.bits import bits, mask_of, union
from rizume.engine.errors import RizumeError
from rizume.engine.late import OnDemand
from rizume.engine.model.encoding import Model
from rizume.engine.rules.rule import Clause
from rizume.engine.translatable import tr

STRUCT_TYPES = {16: "H", 32: "I", 64: "Q"}


class Groups:
    """The groups of a puzzle, numbered in the order given.

    At most one candidate of each `exclusive` mask holds. So too of a candidate and any of its mask in `conflicts`,
    which is for pairs too numerous to list.
    """

    def __init__(
        self, size: int, rules: Sequence[Clause] = (), exclusive: Sequence[int] = (), *, conflicts: Sequence[int] = ()
    ) -> None:
        self.rules = rules
        self.exclusive = exclusive
        self.conflicts = conflicts
        self.masks = [rule.scope for rule in rules]
        if union([*self.masks, *exclusive, *conflicts]) >> size:
            raise RizumeError(tr("`groups` names a candidate that is not there."))
        self.members = [bits(mask) for mask in self.masks]
        largest = max(map(len, self.members), default=0)
        self.width = max(16, 1 << largest.bit_length())
        #: For each candidate, the groups that hold it.
        self.of: list[list[int]] = [[] for _ in range(size)]
        #: For each candidate, those that it excludes.
        self.rivals = list(conflicts) or [0] * size
        self._places = [0] * size
        for group, members in enumerate(self.members):
            for place, candidate in enumerate(members):
                self.of[candidate].append(group)
                self._places[candidate] |= 1 << (group * self.width + place)
        for mask, members in zip([*self.masks, *exclusive], [*self.members, *map(bits, exclusive)], strict=True):
            for candidate in members:
                self.rivals[candidate] |= mask ^ (1 << candidate)
        self.all_flags = self.flags(range(len(rules)))
        self._bodies = self.all_flags - (self.all_flags >> (self.width - 1))
        self.all_packed = self.all_flags | union(self._places)
        #: For each candidate: what stays of the live ones when it is set, and of the packed ones.
        self.survivors = OnDemand(self._survivors)
        self._met = OnDemand(self._with_members)

    @cached_property
    def families(self) -> dict[str, int]:
        """The flags of the groups by the first word of their names: `cell`, `row`, …"""
        found: dict[str, list[int]] = {}
        for group, rule in enumerate(self.rules):
            found.setdefault(rule.name.partition(":")[0], []).append(group)
        return {family: self.flags(groups) for family, groups in found.items()}

    def flags(self, groups: Iterable[int]) -> int:
        return mask_of((group + 1) * self.width - 1 for group in groups)

    def flagged(self, flags: int) -> list[int]:
        """The groups whose flags are set."""
        width = self.width
        return [flag // width for flag in bits(flags)]

    def _survivors(self, candidate: int) -> tuple[int, int]:
        rivals = self.rivals[candidate]
        groups = self.of[candidate]
        elsewhere = rivals & ~union([self.masks[group] for group in groups])
        gone = union([self._met[group] for group in groups]) | self.places(elsewhere)
        everything = (1 << len(self.rivals)) - 1
        return everything ^ rivals, self.all_packed ^ gone

    def _with_members(self, group: int) -> int:
        """What goes from a packed state when a group is met: its flag, and its members wherever they stand."""
        return union([self._places[member] for member in self.members[group]]) | self.flags([group])

    def places(self, candidates: int) -> int:
        """Where the candidates stand in a packed state."""
        return union(map(self._places.__getitem__, bits(candidates)))

    def empty_and_single(self, packed: int) -> tuple[int, int]:
        """The flags of the unmet groups with no member left, and of those with just one."""
        flags = self.all_flags
        unmet = packed & flags
        ones = unmet >> (self.width - 1)
        fewer = packed & (packed - ones)  # each field without its lowest member; an empty one borrows its flag
        not_empty = fewer & flags
        if not_empty != unmet:
            ones = not_empty >> (self.width - 1)
        several = (fewer - ones) & flags  # a field that had just one member borrows its flag now
        return unmet ^ not_empty, not_empty ^ several

    def open_places(self, packed: int) -> Sequence[int]:
        """For each group, which of its members are open: bit n for its nth member."""
        body = packed & self._bodies
        count = len(self.rules)
        if self.width in STRUCT_TYPES:
            return unpack(f"<{count}{STRUCT_TYPES[self.width]}", body.to_bytes(count * self.width // 8, "little"))
        return [body >> (group * self.width) & ((1 << self.width) - 1) for group in range(count)]

    def encode(self, model: Model, live: int) -> None:
        """Give the bookkeeping to the oracle."""
        for mask in [*self.masks, *self.exclusive]:
            model.count(model.literals(mask & live), 0, 1)
        for candidate, others in enumerate(self.conflicts):
            later = others >> candidate << candidate  # each pair once
            for denied in model.denials(later):
                model.clause([-candidate - 1, denied])
