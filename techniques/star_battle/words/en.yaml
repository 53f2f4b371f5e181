beside-a-star:
  name: Beside a star
  lesson: |
    Stars never touch, not even at a corner. Dot the eight cells around each star.
  text: No star may touch the one at {base:cells}, so {result}.
finished-unit:
  name: Finished line or region
  lesson: |
    Once a row, a column or a region has all its stars, dot the rest of it.
  enough: "{unit!c} has {stars:?its star|all its stars}, so {result}."
last-places:
  name: Last places
  lesson: |
    If a row, a column or a region has just as many cells without a dot as it has stars, each of them is one.
  all-needed: "{unit!c} has just {stars} {stars:?place|places} for its {stars:?star|stars}, so {result}."
only-fit:
  name: Only fit
  lesson: |
    A small area may have just one way to take its stars apart from each other. Three cells in a line take two only at the ends.
  text: "{needs!c:units} still needs {stars} stars, and they fit in only one way without touching. So {result}."
region-in-a-line:
  name: Region in a line
  lesson: |
    If all of a region's places lie in one row or column, and it needs as many stars as that line, dot the rest of the line.
    It works the other way too: a line whose places lie in one region takes that region's stars.
  name-over: Line in a region
  under: >-
    {needs!c:units} still needs {stars} {stars:?star|stars}, and all its places are in {rooms:units}. That uses up the line, so {result}.
  over: >-
    {needs!c:units} still needs {stars} {stars:?star|stars}, and all its places are in {rooms:units}. That uses up the region, so {result}.
touching-all:
  name: Touching all places
  lesson: |
    A row, a column or a region that needs one more star may have its places close together. Dot each cell that touches
    them all, such as the four along the sides of a pair.
  text: >-
    {needs!c:units} needs a star at {places:cells/or}. A star that touches {places:cells?it|all of those} would leave it none, so {result}.
blocks:
  name: 2×2 blocks
  lesson: |
    A block of 2×2 has one star at most. If as many blocks cover the places of a region or a line as it needs stars, each
    block has one there. A place that is alone in its block is a star, and a cell that touches all of a block's places is not.
  text: >-
    {needs!c:units} still needs {stars} stars, and {stars} blocks of 2×2 cover its places ({blocks}). A block has one star at
    most, so each of those groups has one, and nothing may touch all of a group. So {result}.
  lone: >-
    {needs!c:units} still needs {stars} stars, and {stars} blocks of 2×2 cover its places ({blocks}). A block has one star at
    most, so each of those groups has one. A group of one cell leaves no choice: {result}.
crowding:
  name: Crowding
  lesson: |
    Try a star in or beside a small region or a short line. If the stars that it still needs no longer fit in the cells that
    are not touched, dot that cell.
  text: >-
    {needs!c:units} still needs {stars} stars. A star at {remove:cells/or} would touch so many of its places that it could
    not get them all. So {result}.
  why: "{needs!c:units} still needs {stars} stars. Find a cell whose star would touch so many of its places that it could not get them all."
shadow:
  name: Shadow of a star
  lesson: |
    The last star of a row, a column or a region rules out the rest of it, besides the cells around it. Dot a cell whose star
    would leave some other line or region too little room in that way.
  text: >-
    A star at {remove:cells/or} would finish {finished:units}. In the cells that it leaves free, {needs:units} would have no room
    for its {stars:?star|stars}. So {result}.
  why: Find a cell whose star would finish {finished:units}, and leave {needs:units} no room.
counting-regions:
  name: Counting over several
  lesson: |
    Undercounting: if some regions lie within some rows, and need as many stars as those, dot the rest of the rows.
    Overcounting: if some rows lie within some regions, and need as many stars as those, dot the rest of the regions.
    Columns work the same way.
  name-under: Undercounting
  name-over: Overcounting
  under: >-
    {needs!c:units} still {count:?needs|need} {stars} stars, and can only have them in {rooms:units}. That uses up
    {hosts:?that line|those lines}, so {result}.
  over: >-
    {needs!c:units} still {count:?needs|need} {stars} stars, and can only get them from {rooms:units}. That uses up
    {hosts:?that region|those regions}, so {result}.
squeeze:
  name: Squeeze
  lesson: |
    Two lines side by side split into blocks of 2×2. If as many blocks cover their places as they need stars, each block has
    one. A place that is alone in its block is a star, and a cell that touches all of a block's places is not.
  text: >-
    {needs!c:units} still need {stars} stars, and {stars} blocks of 2×2 cover their places ({blocks}). So each of those groups
    has one star, and nothing may touch all of a group: {result}.
  lone: >-
    {needs!c:units} still need {stars} stars, and {stars} blocks of 2×2 cover their places ({blocks}). So each of those groups
    has one star. A group of one cell leaves no choice: {result}.
leftovers:
  name: Counting with leftovers
  lesson: |
    Count lines against regions that do not quite match them, and cover the cells that are left over with blocks of 2×2. If
    all of that has room for just the stars that are needed, none of the room can go to waste.
  text: >-
    {needs!c:units} still {count:?needs|need} {stars} stars, and there is room for just that many ({parts}). All of that
    room must go to {count:?it|them}, so {result}.
  lone: >-
    {needs!c:units} still {count:?needs|need} {stars} stars, and there is room for just that many ({parts}). All of that
    room is needed, so {result}.
crowding-several:
  name: Crowding a count
  lesson: |
    A count of lines against regions and blocks may have room for one star more than is needed. Dot a cell whose star would
    take away more than that.
  text: >-
    With a star at {remove:cells}, and none around it, {needs:units} would still need {stars}, and have room for only {room} ({parts}).
    So {result}.
  finishing: >-
    With a star at {remove:cells}, and no more around it or in {finished:units}, {needs:units} would still need {stars}, and have
    room for only {room} ({parts}). So {result}.
  why: Find a cell whose star would leave {needs:units} too little room.
