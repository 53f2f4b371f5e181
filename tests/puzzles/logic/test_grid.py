"""Logic grids: what their clues mean, how they are refused, drawn and played."""

from fractions import Fraction
from itertools import permutations, product

import pytest

import rizume
from rizume.engine.errors import InputError
from rizume.engine.kinds import registry
from rizume.engine.solving.counting import take_census
from rizume.engine.solving.options import SolverOptions
from rizume.formats.reading import Reading
from rizume.formats.samples import samples_of
from rizume.jobs.hint_text import hint_lines
from rizume.jobs.hints import Hinted
from rizume.puzzles.logic.grid.amounts import measured
from rizume.puzzles.logic.grid.picture import blocks
from rizume.puzzles.logic.grid.puzzle import LogicGrid
from rizume.puzzles.logic.readers import parse
from rizume.view.terminal import sizing
from rizume.view.terminal.canvas import plain
from rizume.view.words import Words
from tests.support import read, solve, solved_and_verified

HEAD = "categories: {who: [A, B, C], age: [2, 3, 5], pet: [cat, dog, eel]}\nattributes: {type: [knight, knave]}\n"
SAMPLES = [name for name in samples_of("logic") if name.startswith(("grid-", "knights-"))]
KIND = registry.kind("logic")


def worlds():
    """Each as three maps from a name: to its row, to its age, and to whether it is a knight."""
    for ages, pets, knights in product(permutations((2, 3, 5)), permutations(("cat", "dog", "eel")), range(8)):
        row = {name: number for names in ("ABC", ages, pets) for number, name in enumerate(names)}
        yield row, {name: ages[row[name]] for name in row}, {name: bool(knights >> row[name] & 1) for name in row}


@pytest.mark.parametrize(
    ("clue", "holds"),
    [
        ("age(A) == age(dog) + 2", lambda row, age, knight: age["A"] == age["dog"] + 2),
        ("age(A) – 1 == age(dog)", lambda row, age, knight: age["A"] - 1 == age["dog"]),
        ("age(A) + age(cat) == age(eel)", lambda row, age, knight: age["A"] + age["cat"] == age["eel"]),
        ("age(A) <= age(dog) < 5", lambda row, age, knight: age["A"] <= age["dog"] < 5),
        ("cat == 3 or pet(5) == dog", lambda row, age, knight: age["cat"] == 3 or age["dog"] == 5),
        ("age(cat) in (2, 5)", lambda row, age, knight: age["cat"] != 3),
        ("different(A, 2, cat)", lambda row, age, knight: len({row["A"], row[2], row["cat"]}) == 3),
        ("either(cat, A, 5)", lambda row, age, knight: (row["cat"] == row["A"]) != (age["cat"] == 5)),
        ("paired((A, cat), (2, 5))", lambda row, age, knight: {age["A"], age["cat"]} == {2, 5}),
        ("implies(A == cat, B == 2)", lambda row, age, knight: row["A"] != row["cat"] or age["B"] == 2),
        ("type(dog) != type(3)", lambda row, age, knight: knight["dog"] != knight[3]),
        ("says(cat, age(A) > age(B))", lambda row, age, knight: knight["cat"] == (age["A"] > age["B"])),
        ("says(A, says(B, knave == C))", lambda row, age, knight: knight["A"] == (knight["B"] != knight["C"])),
        ("count(knight) == 2", lambda row, age, knight: sum(map(knight.get, "ABC")) == 2),
        ("count(A == cat, A == 2) == 1", lambda row, age, knight: (row["A"] == row["cat"]) != (age["A"] == 2)),
    ],
)
def test_a_clue_has_the_solutions_that_trying_every_world_gives(clue, holds):
    puzzle = read(f"{HEAD}clues: ['{clue}']")
    found = [tuple(puzzle.as_values(its).values()) for its in take_census(puzzle, SolverOptions(limit=300)).solutions]
    expected = [
        (
            *(str(row[name] + 1) for name in (*"ABC", 2, 3, 5, "cat", "dog", "eel")),
            *("knight" if knight[name] else "knave" for name in "ABC"),
        )
        for row, age, knight in worlds()
        if holds(row, age, knight)
    ]
    assert sorted(found) == sorted(expected)


@pytest.mark.parametrize(
    ("names", "amounts"),
    [
        ("$4.50;$1,200", [Fraction(9, 2), 1200]),
        ("1 day;3 days", [1, 3]),
        ("1st;2nd;4th", [1, 2, 4]),
        ("11:30;12:00;1:15", [11.5, 12, 13.25]),
        ("11am;noon;1:30 pm", [11, 12, 13.5]),
        ("9時半;午後1時", [9.5, 13]),
        ("Nov;December;Feb", [11, 12, 14]),
        ("June;May;March", [6, 5, 3]),
        ("土;日;火", [6, 7, 9]),
        ("500 g;1 kg", None),
        ("small;large", None),
    ],
)
def test_what_names_are_worth(names, amounts):
    assert measured(names.split(";")) == amounts


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEAD + "clues: ['age(A) == 4']", "not among the names of"),
        (HEAD + "clues: [A == 8]", "unknown name '8'"),
        (HEAD + "clues: ['age(A) > dog']", r"age\(dog\)"),
        (HEAD + "clues: ['A + 1 == dog']", r"age\(A\)"),
        (HEAD + "clues: ['aeg(A) > 2']", "aeg"),
        (HEAD + "clues: ['age(knight) > 2']", "names nobody"),
        (HEAD + "clues: ['age(A, B) > 2']", "cannot take these values"),
        (HEAD + "clues: ['paired(A, B, cat, dog)']", "cannot take these values"),
        (HEAD + "clues: ['pet(A) == type(B)']", "no name in common"),
        (HEAD + "called: {pet: the owner}", "has no `_`"),
        ("categories: {x: [a, b], y: [c, d]}\nclues: ['says(a, a == c)']", "who lies"),
        ("categories: {x: [a, b], y: [1, 2], z: [1, 2]}\nclues: [a == 1]", r"y\(1\) or z\(1\)"),
        ("categories: {x: [a, b, c], y: [7, 8]}\nclues: ['y(a) == 7']", "2 names for 3 rows"),
        ("categories: {x: [a, b], t: ['9:00', '9:30']}\nclues: ['t(a) == t(b) + 30']", "hours or minutes"),
    ],
)
def test_a_doubtful_grid_is_refused_with_its_line(text, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        read(text)
    assert "line" in str(refusal.value)


ODD_ONES = {
    "attributes: {box: [gold, silver, lead]}\nclues: ['count(box == gold, box != silver, box != gold) <= 1']": {
        "box": "silver"
    },
    "categories: {x: [a, b], age: [7, 9]}\nclues: [a < b, age(a) > age(b)]": {"a": "1", "b": "2", "7": "2", "9": "1"},
    "categories: {x: [a, b], hat: [red, tan], coat: [red, tan]}\nclues: ['hat(a) == coat(b) == red']": {
        **{"a": "1", "hat(red)": "1", "coat(tan)": "1"},
        **{"b": "2", "hat(tan)": "2", "coat(red)": "2"},
    },
}


@pytest.mark.parametrize("text", ODD_ONES)
def test_attributes_alone_positions_and_shared_names(text):
    trace = solved_and_verified(read(text))
    assert trace.verdict == "solved"
    assert trace.puzzle.as_values(trace.outcome.solutions[0]) == ODD_ONES[text]


@pytest.mark.parametrize("source", [*SAMPLES, *ODD_ONES])
def test_a_grid_and_its_solution_read_back(source):
    trace = solve(Reading().one(source))
    puzzle, (solution,) = trace.puzzle, trace.outcome.solutions
    assert isinstance(puzzle, LogicGrid)
    assert puzzle.from_values(puzzle.as_values(solution)) == solution
    for again in read(puzzle.write()), parse(puzzle.write(), {}), read(puzzle.write(solution)):
        assert take_census(again).solutions == [solution]


def test_a_stock_clue_leaves_a_zebra_puzzle_what_it_is():
    result = rizume.solve("categories: {x: [a, b, c], y: [d, e, f]}\nclues: [a < b < c, d < e, 'different(a, d, e)']")
    assert result.solutions == [{"a": "1", "b": "2", "c": "3", "d": "2", "e": "3", "f": "1"}]


@pytest.mark.parametrize("text", [HEAD, "categories: {w: [a, b], x: [c, d], y: [e, f], z: [g, h]}"])
def test_the_staircase_has_each_box_once(text):
    puzzle = read(text)
    assert sorted(box for block in blocks(puzzle.staircase) for box in block.values()) == list(range(puzzle.size))


def test_four_categories_fit_a_terminal_with_every_name_whole():
    puzzle = Reading().one("grid-weddings")
    picture = KIND.draw(puzzle.start, None)
    assert sizing.bare([picture]).fits(80, 20)
    assert set(puzzle.staircase.names) <= set(plain(picture).replace("│", " ").split())


def test_steps_speak_of_names():
    trace = solve(Reading().one("grid-dentist"))
    told = " ".join(map(Words("en", trace.puzzle).step, trace.steps))
    assert "Eva is not the judge" in told
    assert "position" not in told


@pytest.mark.parametrize("language", ["en", "ja"])
def test_folds_mistakes_and_differences_speak_of_names(language):
    text = "categories: {who: [Ann, Bob], job: [pilot, cook], town: [Ely, York]}\nclues: [job(Ann) == pilot]"
    start = read(text).start
    box = 1 << start.puzzle.candidate("job(Bob)=pilot")
    bobs_job = "Bob's job" if language == "en" else "Bobのjob"
    for hint in Hinted(start, 1, wrong=box), Hinted(start, 1, erased=box):
        assert bobs_job in next(hint_lines(hint, language=language))
    assert bobs_job.replace("job", "town") in str(rizume.check(text, lang=language))
    assert "(Farid)" not in str(rizume.solve("grid-dentist", fold=True, lang=language))


def test_the_top_tier_finishes_a_game():
    trace = solve(Reading().one("grid-market"))
    puzzle, (solution,) = trace.puzzle, trace.outcome.solutions
    top = sum(line for item in puzzle.staircase.items[0] for line in puzzle.staircase.lines[item])
    assert KIND.worksheet(puzzle, KIND.draw).as_finished(solution & top).held == solution
