"""verify: check stored traces."""

from argparse import Namespace

from rizume import stored, verifying
from rizume.cli.terminal import OTHER_VERDICT, SOLVED, show, show_json
from rizume.engine.errors import ProofError
from rizume.engine.solver import Terms
from rizume.engine.source import reading
from rizume.output.record import Record
from rizume.output.words import Words
from rizume.reading import open_text


def verify(args: Namespace) -> int:
    status, words = SOLVED, Words(args.lang)
    with reading("standard input" if args.trace == "-" else args.trace):
        with open_text(args.trace) as stream:
            records = list(stored.records(stream.read()))
        faults = [_fault(record, Terms(oracle=args.oracle)) for record in records]
    for number, (record, fault) in enumerate(zip(records, faults, strict=True), 1):
        status = OTHER_VERDICT if fault else status
        if args.json:
            show_json({"valid": fault is None, "error": fault})
        else:
            fields = {
                "fault": fault,
                "steps": len(record["steps"]),
                "verdict": words(f"verdict.{record.get('verdict')}"),
            }
            label = f"{number}: " if len(records) > 1 else ""
            show([label + words("verify.refused" if fault else "verify.holds", **fields)])
    return status


def _fault(record: Record, terms: Terms) -> str | None:
    try:
        verifying.verify(record, terms)
    except ProofError as error:
        return str(error)
    return None
