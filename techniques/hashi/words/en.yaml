toward: "{bridges} to {cell}"
last-number:
  name: Last number
  lesson: |
    Two islands are joined by no bridge, one or two. Once two of those are ruled out, it is the third.
  last-way: Every other number of bridges is ruled out there, so {result}.
finished-island:
  name: Finished island
  lesson: |
    An island that has as many bridges as its number gets no more. Tick it off: its single bridges stay single, and its
    other neighbors must look elsewhere.
  text: The {number} at {cell} has {number:?its bridge|all its bridges}, and gets no more. So {result}.
no-crossing:
  name: No crossing
  lesson: |
    Bridges never cross. Each new one parts the islands that faced each other across it, which leaves them fewer neighbors.
  text: There is a bridge on {span}, and no other may cross it. So {result}.
one-neighbor:
  name: One neighbor left
  lesson: |
    An island that can build to just one neighbor builds all that it lacks there.
  one-neighbor: The {number} at {cell} lacks {lack} {lack:?bridge|bridges}, and can only build to {neighbors:spots}. So {result}.
just-enough:
  name: Just enough neighbors
  lesson: |
    A 4 in a corner, a 6 on a side and an 8 take two bridges to each neighbor. In general, add up the room that an island's
    neighbors have: two each, or one where a bridge stands or the neighbor lacks only one. If that is just what it lacks,
    build them all.
  just-enough: >-
    The {number} at {cell} lacks {lack} bridges, and its neighbors have room for just that many: {rooms}. So {result}.
one-each-way:
  name: At least one each way
  lesson: |
    A 3 with two neighbors, a 5 with three and a 7 with four are one bridge short of full. So each neighbor gets at least
    one, though it is not yet known which gets only one.
  each-way: >-
    The {number} at {cell} lacks {lack} bridges, and can build to {neighbors:spots}. With none to one of those, the rest could
    take only {rest}. So {result}.
others-fall-short:
  name: The others fall short
  lesson: |
    Where some neighbors have room for only one more, leave out one that has room for two. If the others cannot take all that
    the island lacks, that one gets a bridge. So a 6 beside a 1 builds to each of its other three neighbors.
  some-ways: >-
    The {number} at {cell} lacks {lack} bridges, and has room for {room}: {rooms}. Without a neighbor that has room for two, the
    rest could take only {rest}. So {result}.
isolated-pair:
  name: Isolation of a pair
  lesson: |
    All islands are joined. So two 1s are never joined to each other, and two 2s never by a double bridge: they would be
    finished, and alone.
  text: >-
    {number:?A bridge|A double bridge} between the {number}s at {islands:spots} would finish both, and leave them cut off from all
    other islands. So {result}.
isolated-group:
  name: Isolation of a group
  lesson: |
    Follow the bridges to see which islands are joined already, and what they still lack. A bridge that would finish every
    island of its group, while others lie outside, is not built.
  text: >-
    {more:?One more bridge|A double bridge} on {span} would finish {islands:group}, and leave them cut off from the rest. So
    {result}.
way-out:
  name: Way out of a group
  lesson: |
    An island may be able to give all that it lacks to some of its neighbors. If that would finish them and all that hangs
    on them, it must build to the neighbor that is left. So a 3 between a 1 and a 2 builds to its third neighbor.
  text: >-
    If the {number} at {cell} built only to {others:spots}, that would finish {islands:group}, and leave them cut off from the
    rest. So {result}.
only-link:
  name: Only link
  lesson: |
    All islands are joined. If just one span is left between a part of the board and the rest, it has a bridge.
  text: "{span} is the only way left between {islands:group} and the rest. So {result}."
crowding-out:
  name: Crowding out
  lesson: |
    An island may just manage without one neighbor, by taking all the room of the others. If those bridges would use up or
    cross what another island needs, it does build to that neighbor.
  text: >-
    With no more bridges to {way}, the {number} at {cell} would need all its other room: {built:are}. That leaves the {its} at
    {rival} too little. So {result}.
parity:
  name: Parity
  lesson: |
    A bridge inside a group of islands counts at two of them. So if only one span out of the group is undecided, add up what
    its islands lack: that span gets an odd number of new bridges if the sum is odd, and an even number if it is even.
  odd: >-
    Together {islands:group} lack {lack}, an odd number, and each bridge among them counts twice. Only {span} can take the odd
    one out, so {result}.
  even: >-
    Together {islands:group} lack {lack}, an even number, and each bridge among them counts twice. One more bridge on {span},
    their only open way out, would leave an odd one over. So {result}.
too-many:
  name: Too many
  lesson: |
    An island never gets more than its number. One that lacks a single bridge cannot take two more from any neighbor.
  text: With those that it is known to have, the {number} at {cell} must come to just {number} {number:?bridge|bridges}. So {result}.
