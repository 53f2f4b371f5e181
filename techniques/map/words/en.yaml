scale:
  map: rizume's map scale
name-colors:
  name: Naming the colors
  lesson: |
    When no region has a color yet, swapping two colors everywhere turns one coloring into another. So find regions
    that all touch each other. They need different colors, and you may as well say which. Every other coloring is one
    of those that follow, with the colors renamed.
  text: >-
    No color is given, and {set:cells} touch each other, so they need different colors. Let us take {set:colored}.
  all: >-
    No color is given, and {set:cells} touch each other, so they need different colors: no fewer than {colors} will
    do. Let us take {set:colored}.
  alone: No color is given, so any one will do for a start. Let us say that {result}.
too-few-colors:
  name: Too few colors
  lesson: |
    Regions that all touch each other need a color each. Around a ring two colors must take turns, so a ring of an odd
    number needs three. If one more region touches the whole ring, that makes four. Where the map has none of these,
    try every case. If it needs more colors than there are, it cannot be colored.
  text: "{reason} So {colors} {colors:?color is|colors are} too few."
fewest-colors:
  name: The fewest colors
  lesson: |
    Before coloring, see why one color fewer would fail: a ring of an odd number needs three, and with a hub that
    touches all of it four. Where the map has neither, try every case. Then name the colors, as on any blank map.
  text: >-
    {reason} So no fewer than {colors} colors will do. To begin, let us take {set:colored}, which touch each
    other.
reason:
  crowd: "{regions!c} touch each other, so they need {count} colors."
  odd-ring: >-
    {regions!c} form a ring of {count}. Two colors would have to take turns around it, and since {count} is odd, the last
    would match the first.
  odd-wheel: >-
    {regions!c} form a ring of {count} around {hub}. Two colors cannot take turns around an odd ring, so it needs three,
    and {hub}, which touches them all, needs a fourth.
  cases: "Try {colors} colors, with {named:colored}, which touch each other. {story}"
  many-cases: >-
    Try {colors} colors, with {named:colored}, which touch each other. Trying out the rest gives {count} cases, and each leaves
    some region with no color. They are too many to tell here, but the record has them, and `verify` checks each.
dead-end:
  is: "{them:cells} is {them:values}"
  plain: Then in turn {forced}, which leaves {region} no color.
  plain-at-once: That leaves {region} no color.
  supposed: If {supposed}, then in turn {forced}, which leaves {region} no color.
  supposed-at-once: If {supposed}, that leaves {region} no color.
choose-color:
  name: Choice
  lesson: |
    A map with no givens has many colorings, and any one will do. When no region is down to one color, take one with
    few left and choose. That is no deduction, and it can lead to a dead end, so look ahead first: rizume tries the
    rest of the map before it chooses.
  text: "{set!c:cells} can still be {options:values/or}, and more than one would do. We choose {set:values}."
  tried: >-
    No pattern decides between {options:values} for {set:cells}. We choose {set:values}, since the map was finished from
    there in a trial.
last-color:
  name: Last color
  lesson: |
    Go around a region and cross off the color of each neighbor. If one color is left, the region takes it.
  text: Since {set:cells} touches {link:colored}, it must be {set:values}.
  both: Since {set:cells} touches {link:colored}, and is known not to be {lost:values/or}, it must be {set:values}.
  only: The only color left for {set:cells} is {set:values}.
color-pair:
  name: Color pair
  lesson: |
    Look for two touching regions that have the same two colors left. Whichever takes which, they use both. A region
    that touches the two of them can have neither color.
  text: >-
    Only {base:values} are left for {base:cells}. They touch, so they use both colors. No region that touches the two of
    them can have either, so {result}.
color-chain:
  name: Color chain
  lesson: |
    Start at a region with two colors left, and ask what happens if it is not the first of them. It takes the second,
    which may leave a neighbor just one color, and so on. If the chain reaches a region that takes the color you began
    with, then one of the two ends has that color, and a region that touches both ends cannot.
  text: >-
    {story:/sentences} So {first:cells} or {last:cells} is {first:values}. No region that touches both can have that
    color, so {result}.
  loop: >-
    {story:/sentences} That closes a ring, since {last:cells} touches {first:cells}. At each border of the ring, one side
    has the color that is passed on there, so {result}.
chain:
  first: If {start:cells} is not {start:values}, {link}.
  next: Then its neighbor {start:cells} is not {start:values}, so {link}.
link:
  rule:
    region: it is {end:values}
