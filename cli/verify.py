"""verify: check stored traces."""

from argparse import Namespace

from rizume.cli.flags import settings_of
from rizume.cli.terminal import OTHER_VERDICT, SOLVED, show, show_json
from rizume.cli.waiting import waiting
from rizume.engine.errors import ProofError
from rizume.engine.message import Listing, Message
from rizume.formats.files import open_text
from rizume.formats.stored import traces
from rizume.jobs import verifying
from rizume.settings import Settings
from rizume.view.record import Record
from rizume.view.words import Words

#: The fault, or else what was not checked.
Finding = ProofError | list[Message]


def verify(args: Namespace) -> int:
    words, settings = Words(args.lang), settings_of(args)
    with open_text(args.trace) as stream:
        records = list(traces.records(stream.read()))
        findings = [_finding(record, settings) for record in records]
    for number, (record, finding) in enumerate(zip(records, findings, strict=True), 1):
        if args.json:
            show_json(_as_record(finding, words))
        else:
            label = f"{number}: " if len(records) > 1 else ""
            show([label + _as_text(record, finding, words)])
    return OTHER_VERDICT if any(isinstance(finding, ProofError) for finding in findings) else SOLVED


def _finding(record: Record, settings: Settings) -> Finding:
    try:
        with waiting(settings.language):
            return verifying.verify(record, settings.solver, settings.pipeline).unchecked
    except ProofError as error:
        return error


def _as_record(finding: Finding, words: Words) -> Record:
    if isinstance(finding, ProofError):
        valid = None if isinstance(finding, verifying.Unfinished) else False
        return {"valid": valid, "error": words.say(finding), "unchecked": []}
    return {"valid": True, "error": None, "unchecked": [each.key.removeprefix("verify.") for each in finding]}


def _as_text(record: Record, finding: Finding, words: Words) -> str:
    if isinstance(finding, ProofError):
        return words(
            "verify.unfinished" if isinstance(finding, verifying.Unfinished) else "verify.refused", fault=finding
        )
    verdict = words(f"verdict.{record['verdict']}")
    return words("verify.holds", steps=len(record["steps"]), verdict=verdict, unchecked=Listing(finding, "semicolons"))
