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
Ruling = ProofError | list[Message]


def verify(args: Namespace) -> int:
    words = Words(args.lang)
    settings = settings_of(args)
    with open_text(args.trace) as stream:
        records = list(traces.records(stream.read()))
        rulings = [_ruling(record, settings) for record in records]
    for number, (record, ruling) in enumerate(zip(records, rulings, strict=True), 1):
        if args.json:
            show_json(_as_record(ruling, words))
        else:
            label = f"{number}: " if len(records) > 1 else ""
            show([label + _as_text(record, ruling, words)])
    return OTHER_VERDICT if any(isinstance(ruling, ProofError) for ruling in rulings) else SOLVED


def _ruling(record: Record, settings: Settings) -> Ruling:
    try:
        with waiting(settings.language):
            return verifying.verify(record, settings.solver, settings.pipeline).unchecked
    except ProofError as error:
        return error


def _as_record(ruling: Ruling, words: Words) -> Record:
    if isinstance(ruling, ProofError):
        valid = None if isinstance(ruling, verifying.Unfinished) else False
        return {"valid": valid, "error": words.say(ruling), "unchecked": []}
    return {"valid": True, "error": None, "unchecked": [each.key.removeprefix("verify.") for each in ruling]}


def _as_text(record: Record, ruling: Ruling, words: Words) -> str:
    if isinstance(ruling, ProofError):
        return words(
            "verify.unfinished" if isinstance(ruling, verifying.Unfinished) else "verify.refused", fault=ruling
        )
    verdict = words(f"verdict.{record['verdict']}")
    return words("verify.holds", steps=len(record["steps"]), verdict=verdict, unchecked=Listing(ruling, "semicolons"))
