scale:
  map: rizume's map scale
name-colors:
  name: Naming the colors
  lesson: |
    When no region has a color yet, swapping two colors everywhere turns one coloring into another. So find regions
    that all touch each other. They need different colors, and you may as well say which. Every other coloring is one
    of those that follow, with the colors renamed.
  text: >-
    No color is given, and {set:cells} all touch each other, so they need different colors. Let us take {set:colored}.
  alone: No color is given, so any one will do for a start. Let us say that {result}.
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
