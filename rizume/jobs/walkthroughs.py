"""Solves to hand on: as a web page, as Markdown, or on paper."""

from collections.abc import Sequence

from rizume.engine.model.puzzle import Puzzle
from rizume.engine.solving.trace import Trace
from rizume.settings import Settings
from rizume.view.markdown import markdown
from rizume.view.page.document import page
from rizume.view.pdf.handout import Handout
from rizume.view.pdf.paper import Format, Paper
from rizume.view.walkthrough import Walkthrough
from rizume.view.words import Words

#: A puzzle to solve or a trace to tell as it is, and its title.
Subject = tuple[Puzzle | Trace, str]


def export(subjects: Sequence[Subject], to: str, settings: Settings, format: Format) -> bytes:
    """The whole file, so that a failure leaves nothing half written."""
    if to == "pdf":
        paper = Paper(format, Words(settings.language))
        return Handout(paper).write([_walkthrough(subject, settings, paper.words.language) for subject in subjects])
    write = page if to == "html" else markdown
    text = write([_walkthrough(subject, settings, settings.language) for subject in subjects], format.title)
    return (text.rstrip("\n") + "\n").encode()


def _walkthrough(subject: Subject, settings: Settings, language: str) -> Walkthrough:
    source, title = subject
    if isinstance(source, Trace):
        return Walkthrough(source, title, language)
    return Walkthrough(settings.explain(source), title, language, settings.solver.limit)
