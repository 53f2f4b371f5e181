closed-loop:
  name: Closed loop
  lesson: |
    There is just one loop. Once it has closed, no other line is drawn.
  ring-closed: The loop has closed, and there is no other. So no line is left to draw.
no-fork:
  name: No fork
  lesson: |
    The loop never forks or crosses itself, so no other line enters a cell that it passes. A step that draws a line
    takes this for granted; it is said only where a line has come some other way.
  enough: The loop already passes through {dot}, and it never forks. So {result}.
at-the-border:
  name: At the border
  lesson: |
    The loop goes straight through a white pearl, so at the border it runs along the border. Two such pearls side by side
    must both have their turn on the outside. A black pearl has arms two cells long, so within one cell of the border its
    arm points inward.
  white: The white pearl at {cell} lies on the border, and can only be passed {other}. So {result}.
  white-only: The loop cannot go {axis} through the white pearl at {cell} without leaving the board, so {result}.
  two-whites: >-
    The white pearls at {clues:spots} lie side by side on the border, so the loop runs straight through both. Neither can
    have its turn in the other, so it turns inward at both ends: {result}.
  black: >-
    The black pearl at {cell} is too near the border for an arm of two cells {way}. So that arm goes {opposite}, and
    {result}.
  black-only: The black pearl at {cell} is too near the border for an arm of two cells {way}, so {result}.
white-pearl:
  name: White pearl
  lesson: |
    The loop goes straight through a white pearl, and turns in the cell before it or the cell after. So a line that
    reaches one goes through; if one way through is blocked, it takes the other; and if it goes straight on at one side,
    it turns at the other.
  reached: A line reaches the white pearl at {cell}, and goes straight through it. So {result}.
  blocked: The white pearl at {cell} has no room for a line {axis}. So it is passed {other}, and {result}.
  blocked-only: A line could not go straight {axis} through the white pearl at {cell}, so {result}.
  turn: >-
    The line must turn beside the white pearl at {cell}. It goes straight through {straight}, so it turns in {turning},
    and {result}.
black-pearl:
  name: Black pearl
  lesson: |
    The loop turns at a black pearl, and goes straight through the next cell on both sides. So it has one arm to the left or
    right and one up or down, each two cells long. Where an arm has no room, draw the opposite one.
  reached: The line turns at the black pearl at {cell}, and goes straight through the next cell, {next}. So {result}.
  turn: The black pearl at {cell} has an arm through {next}, and the line turns there. So {result}.
  no-room: The black pearl at {cell} has no room for an arm of two cells {way}. So that arm goes {opposite}, and {result}.
  no-room-only: The black pearl at {cell} has no room for an arm of two cells {way}, so {result}.
  in-the-way: >-
    An arm {way} from the black pearl at {cell} would run into the line at {next}, and could not go straight on. So that
    arm goes {opposite}, and {result}.
  in-the-way-only: An arm {way} from the black pearl at {cell} would run into the line at {next}, so {result}.
one-way-on:
  name: One way on
  lesson: |
    The loop has no end. A line with one way left takes it, and goes on for as long as it has no choice.
  text: The line that ends at {cell} has one way to go on, so {result}.
  run: The line that ends at {cell} has one way to go on, and again from there. So {result}.
dead-end:
  name: Dead end
  lesson: |
    A line that enters a cell must leave it another way. So none enters a cell with a single opening, or the passage that
    leads only there.
  text: A line into {cell} would have no way out, so {result}.
side-by-side:
  name: Pearls side by side
  lesson: |
    Two black pearls side by side cannot be joined, since an arm would turn too soon: their arms point apart. A line
    through three white pearls in a row leaves the middle one no turn, so each is crossed by a line of its own. So are two
    white pearls, if a line already points at them from two cells away.
  blacks: >-
    The black pearls at {clues:spots} lie side by side. An arm from one would have to go straight through the other, where
    the line turns. So their arms point apart: {result}.
  three-whites: >-
    The white pearls at {clues:spots} stand in a row. One line through all three would not turn beside the middle one. So
    each is passed the other way: {result}.
  two-whites: >-
    A line through both white pearls at {clues:spots} would go straight on into {base:cells}, and so turn on neither side of
    {first:spots}. So each is passed the other way: {result}.
no-turn:
  name: No turn at a white pearl
  lesson: |
    A white pearl needs a turn just before or after it. A neighbor gives it none if a line there leads straight away, if
    it is shut on both sides, or if it is a white pearl too. Between two such neighbors, the pearl is passed the other way.
  text: >-
    Going {axis} through the white pearl at {cell}, the line could turn in neither {beside:spots/nor}. So it goes {other}, and
    {result}.
  text-only: Going {axis} through the white pearl at {cell}, the line could turn in neither {beside:spots/nor}. So {result}.
early-loop:
  name: Early loop
  lesson: |
    There is just one loop, and it passes every pearl. Do not join the two ends of a line while another line or a pearl
    lies outside it.
  closes-early: >-
    One more edge would close this line of {length} into a loop, and leave other lines outside it. There is just one
    loop, so {result}.
  pearl-left-out: One more edge would close the line at {cell} into a loop that misses the pearl at {pearl}. So {result}.
black-and-whites:
  name: Black pearl and two whites
  lesson: |
    A black pearl's arm does not pass between two white pearls on its diagonals: their lines would run alongside it, and
    shut in its other arm. Nor does it point at two white pearls in its line, past one cell:
    the first would have no turn.
  diagonal: >-
    An arm from the black pearl at {last:spots} between the white pearls on its diagonals would make both run alongside it.
    Its other arm would then run into one of those lines. So the arm points away from them: {result}.
  in-line: >-
    An arm from the black pearl at {first:spots} toward the two white pearls in its line would go straight through both, and
    leave the nearer one no turn. So the arm points away from them: {result}.
short-circuit:
  name: Short circuit
  lesson: |
    Before you lead a line on, see where it would have to go next: straight through a white pearl, along a black pearl's arm,
    or through a cell with one way out. If that brings it back to its own other end too soon, it does not go that way.
  text: >-
    One way on from {cell} would leave the line no choice but {added:cells}. That closes a loop with other lines outside it,
    so {result}.
  pearl-left-out: >-
    One way on from {cell} would leave the line no choice but {added:cells}. That closes a loop that misses the pearl at
    {pearl}, so {result}.
clash:
  name: Clash with a neighbor
  lesson: |
    A white pearl is passed across or up and down, and a black pearl has one of two opposite arms. Try each way against
    the eight cells around the pearl. If one leaves a pearl or a line there no way to go, draw the other.
  text: >-
    If the pearl at {cell} {way}, that forces {drawn:cells}, and then {breaks:broken}. So it {other}, and
    {result}.
pearl-closes-loop:
  name: Pearl that closes a loop
  lesson: |
    One way for a pearl may push the lines around it together, so that they close a loop while other lines lie outside.
    Follow it through the eight cells around the pearl. If it does, draw the other way.
  text: >-
    If the pearl at {cell} {way}, that forces {drawn:cells}, which closes a loop with other lines outside it. So it {other},
    and {result}.
either-way:
  name: Either way
  lesson: |
    A pearl that can still go two ways may push a line nearby along the same edge in both. Follow each way through the
    eight cells around the pearl, and draw what they share.
  text: >-
    If the pearl at {cell} {way}, that forces {drawn:cells}. If it {other}, that forces {otherwise:cells}. Either way,
    {result}.
parity:
  name: Parity of a region
  lesson: |
    The loop leaves a region as often as it enters. Count the lines across its rim: if all of the rim is decided but one
    edge, that edge makes the number even.
  odd-rim: >-
    The loop leaves {region:area} as often as it enters. It crosses the rim {crossings} {crossings:?time|times} so far,
    and only {set:cells} is still open. So {result}.
  even-rim: >-
    The loop leaves {region:area} as often as it enters. It crosses the rim {crossings} times so far, and one more
    line through its last opening would have no way back. So {result}.
two-openings:
  name: Two openings
  lesson: |
    A region that holds a part of the loop needs a way in and a way out. If it has just two openings, the loop takes both.
  two-openings: >-
    A part of the loop lies in {region:area}, which has just two openings. The loop needs one to get in and one to get out, so {result}.
cut-off:
  name: Cut off
  lesson: |
    All lines must join up. An area that is shut off from them stays empty.
  cut-off: An area is shut off from the lines that are drawn, and there is just one loop. So {result}.
