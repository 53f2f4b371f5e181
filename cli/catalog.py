"""techniques and samples: what there is."""

from argparse import Namespace

from rizume.cli.terminal import SOLVED, show, show_json, show_table
from rizume.engine.errors import unknown
from rizume.engine.kinds import registry
from rizume.engine.translatable import tr
from rizume.formats import samples as library
from rizume.jobs import lessons
from rizume.view.text.steps import board, step_lines
from rizume.view.words import Words


def _kinds(args: Namespace) -> list[str]:
    return [registry.kind(args.kind).name] if args.kind else library.kinds_in_order()


def _rating(rating: float | None) -> str:
    return "" if rating is None else f"{rating:.1f}"


def techniques(args: Namespace) -> int:
    known = [(kind, name, rating) for kind in _kinds(args) for name, rating in lessons.taught(kind).items()]
    chosen = [(kind, name, rating) for kind, name, rating in known if args.name in (None, name)]
    if not chosen:
        raise unknown(tr("technique"), args.name, {name for _, name, _ in known})
    rows = []
    for kind, name, rating in chosen:
        words = Words(args.lang, kind)
        title, lesson = words.technique(name), words.lesson(name)
        if args.json:
            show_json({"kind": kind, "technique": name, "rating": rating, "name": title, "lesson": lesson})
        elif args.name:
            about = kind if rating is None else f"{kind}, {_rating(rating)}"
            show([f"{title} ({about})", "", lesson, "", *_example(kind, name, args.lang)])
        else:
            rows.append([kind, name, _rating(rating), title])
    show_table(rows)
    return SOLVED


def _example(kind: str, name: str, language: str) -> list[str]:
    example = lessons.example(kind, name)
    if example is None:
        return []
    sample, state, step = example
    words = Words(language, state.puzzle)
    return [words("lesson.example", sample=sample), board(state, step, language=language), *step_lines(step, words), ""]


def samples(args: Namespace) -> int:
    chosen = [sample for kind in _kinds(args) for sample in library.samples_of(kind).values()]
    words = Words(args.lang)
    if args.json:
        for sample in chosen:
            fields = {"name": sample.name, "kind": sample.kind, "puzzle": sample.text, "options": sample.options}
            show_json(fields | {"rating": sample.rating, "band": sample.band, "shows": sample.shows or None})
    else:
        show_table([_cells(sample, words) for sample in chosen])
    return SOLVED


def _cells(sample: library.Sample, words: Words) -> list[str]:
    return [sample.name, sample.kind, _rating(sample.rating), words.band(sample.band) if sample.band else ""]
