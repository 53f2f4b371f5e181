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
