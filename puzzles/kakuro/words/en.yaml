instructions: "Put 1 to 9 in the white cells. Each run adds up to the number to its left or above it, and has no digit twice."
tui:
  kind: {kakuro: Kakuro}
way: {across: across, down: down}
run: the {total} {way} at {cell}
bare-run: the run {way} from {cell}
needs:
  all: "{run} has {count} {count:?cell|cells}"
  rest: "{run} has {placed} so far, and needs {rest} more from {empty:spots}"
rule:
  run: "{spots:spots} {spots:?makes|add up to} {total}"
  run-broken: "{place} can no longer be made"
