beside-shaded:
  name: Beside a shaded cell
  lesson: |
    Shaded cells never share a side. When you shade one, circle its neighbors: a circled number stays.
  text: "{base:cells} is shaded, and shaded cells never share a side. So {result}."
circled-twin:
  name: Twin of a circled number
  lesson: |
    A number stays at most once in a row or a column. When you circle one, shade its twins: the equal numbers in its lines.
  text: The {number} at {base:cells} stays, and {line} can keep no other. So {result}.
sandwich:
  name: Sandwich
  lesson: |
    Of two equal numbers with one cell between them, one at least is shaded. The cell between lies beside both, so circle it.
    That holds too if it is the same number again.
  text: The {number}s at {base:cells} cannot both stay, and {remove:cells} lies beside both. So {result}.
  triple: "{line!c} has three {number}s side by side. Shading the middle one would keep both {base:cells}, so {result}."
pair-and-third:
  name: Pair and a third
  lesson: |
    Two equal numbers side by side cannot both be shaded, so one of them stays. Shade that number wherever else it stands in their line.
  text: The {number}s at {base:cells} are side by side, so one of them stays. {line!c} can keep no other, so {result}.
no-cutting-off:
  name: No cutting off
  lesson: |
    The cells that stay hang together. Shaded cells that touch at corners make a wall, as does the rim. Circle a cell that
    would close such a wall around some others.
  only-link: Shading {remove:cells/or} would close a wall, and cut {base:first} off from the rest. So {result}.
  cut-off: Shaded cells cut {set:cells} off from those that stay. So {result}.
corner:
  name: Corner
  lesson: |
    A corner has just two neighbors, and they cannot both be shaded. If one of them is half of a pair of equal numbers in the
    corner's block of 2×2, circle the other: shading it would keep the pair's other half, and shade both.
  text: >-
    Shading {remove:cells} would keep the {number} at {base:cells}, and so shade its twin at {link:cells}. That would shut in the
    corner, so {result}.
offset-pairs:
  name: Offset pairs
  lesson: |
    Look for two pairs of twins, with one of each pair side by side. Those two cannot both be shaded, so the other two cannot
    both stay. Circle a cell that lies beside both of the others.
  text: >-
    Shading {remove:cells} would keep {base:cells}, and so shade their twins at {link:cells}. Those are side by side, so {result}.
twins-cut-off:
  name: Twins that cut off
  lesson: |
    A number that stays has all its twins shaded at once. If those would close a wall together, shade the number itself.
  text: >-
    If the {number} at {set:cells} stayed, its twins at {link:cells} would be shaded, and cut {part:first} off from the rest. So
    {result}.
shade-and-cut:
  name: Shade and cut
  lesson: |
    A shaded cell keeps its neighbors, which shades their twins. If it would close a wall together with one or two of those, circle it.
  text: >-
    Shading {remove:cells} would keep {base:cells}, and so shade {base:cells?its|their} {link:cells?twin|twins} at {link:cells}. That
    would close a wall, and cut {part:first} off from the rest. So {result}.
