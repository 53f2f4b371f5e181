chain:
  first: If {start:cells} {start:cells?is|are} not {start:values}, then {link}.
  next: That takes the {start:values} from {start:cells}, so {link}.
link:
  set: "{end:cells/or} is {end:values}"
step:
  chain: >-
    {story:/sentences} So {first:cells/or} is {first:values}, or {last:cells/or} is {last:values}. Either way, {result}.
  loop: >-
    {story:/sentences} That takes the {first:values} from {first:cells} again, and closes a loop. So wherever the
    loop takes a candidate away, it is this one or the one before that holds, and {result}.
  returns: "{story:/sentences} That denies where we began, so {result}."
  along: Now {link}, so {result}.
  used-up: "{scope:cells} {scope:cells?uses|use} up what is left, so {result}."
  trap: >-
    Color the strong links in two colors. Either {on:candidates} all hold, or {off:candidates} all do.
    Both colors lead to this: {result}.
  wrap: >-
    Color the strong links in two colors. Either {on:candidates} all hold, or {off:candidates} all do.
    Two of the first color clash with each other, so {result}.
  empties: >-
    Color the strong links in two colors. Either {on:candidates} all hold, or {off:candidates} all do.
    With the first color, {emptied:broken}. So {result}.
  clash: If {suppose:are}, then in the end {breaks:broken}. So {result}.
  clash-without: If {suppose:are-not}, then in the end {breaks:broken}. So {result}.
  agree:
    both-ways: Whether {suppose:are} or not, the end is the same. So {result}.
