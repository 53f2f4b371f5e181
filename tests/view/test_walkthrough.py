"""What the page, Markdown and the PDF hold."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from rizume.view.markdown import markdown
from rizume.view.page.pool import difference
from rizume.view.page.table import table
from rizume.view.pdf.handout import Handout
from rizume.view.pdf.paper import Format, Paper
from rizume.view.vector.drawing import Drawing
from rizume.view.vector.legend import legend
from rizume.view.walkthrough import Walkthrough
from rizume.view.words import Words
from tests.fonts import box_font, streams
from tests.view.scenes import variant
from tests.view.walkthroughs import MARKUP, nested, told, with_markup

NUMBERS = st.lists(st.integers(0, 5), max_size=20)


def tokens(text):
    return MarkdownIt().parse(text)


def paragraphs(text):
    return ["".join(child.content for child in token.children) for token in tokens(text) if token.type == "inline"]


def sheets(*walkthroughs):
    """The text on each page of the PDF."""
    pdf = Handout(Paper(Format(), Words())).write(walkthroughs)
    pages = (re.findall(r"\((.*)\) Tj", stream.decode("cp1252")) for stream in streams(pdf))
    return [" ".join(re.sub(r"\\(.)", r"\1", " ".join(lines)).split()) for lines in pages]


@given(NUMBERS, NUMBERS)
def test_a_difference_gives_the_list_back(before, items):
    runs = [before[p[0] : p[0] + p[1]] if isinstance(p, list) else [p] for p in difference(before, items)]
    assert [item for run in runs for item in run] == items


def test_a_difference_names_only_what_changed():
    assert difference(list(range(100)), [*range(50), 500, *range(60, 100)]) == [[0, 50], 500, [60, 40]]


def test_the_table_tells_the_lines():
    solve = told("first-lines")
    frame = solve.storyboard[solve.storyboard.last]
    drawing = solve.drawing(frame, frame.picture())
    assert str(table(drawing, solve.words)).count("joined to") == len(drawing.picture.strokes) > 0


def test_the_table_holds_the_clues_outside_the_grid():
    assert {"5", "10"} <= {text for row in table(Drawing(variant()), Words()) for text in row}


def test_a_what_if_of_a_logic_grid_is_drawn_with_its_arrows():
    solve = told("zebra")
    number = next(n for n, step in enumerate(solve.trace.steps, 1) if step.depth)
    picture = solve.storyboard[number].picture()
    assert picture.arrows and any(key.meaning.startswith("If ") for key in legend(picture, solve.words))


def test_the_legend_of_a_crossing_tells_its_dashed_lines_and_its_shade():
    solve = told("link-crossing")
    number = next(n for n, step in enumerate(solve.trace.steps, 1) if step.technique == "crossing")
    meanings = {key.meaning for key in legend(solve.storyboard[number].picture(), solve.words)}
    assert {solve.words("tui.legend.way"), "looked at"} <= meanings


def test_markdown_folds_routine_runs_and_gives_a_chain_its_grid_and_notation():
    solve = told("aic")
    text, key = markdown([solve]), solve.trace.key_step
    blocks = [token.content for token in tokens(text) if token.type == "fence"]
    assert solve.trace.steps[key - 1].notation + "\n" in blocks
    assert sum("r9" in block and "c9" in block for block in blocks) >= 3
    told_of = [re.match(r"(\d+)(?:–(\d+))?\. ", paragraph) for paragraph in paragraphs(text)]
    numbers = [n for match in told_of if match for n in range(int(match[1]), int(match[2] or match[1]) + 1)]
    assert numbers == list(range(1, len(solve.trace.steps) + 1)) and "–" in text


def test_markdown_nests_its_lists_as_the_cases_nest():
    deepest = max(token.level for token in tokens(markdown([nested()])) if token.type == "bullet_list_open")
    assert nested().trace.what_if > 1 and deepest // 2 + 1 == 2 * nested().trace.what_if


@pytest.mark.parametrize("title", [MARKUP, "a\n\n# b #", "~~a~~ &amp; \\"])
def test_markdown_keeps_the_user_s_text_as_text(title):
    text = markdown([Walkthrough(with_markup().trace, title)])
    sorts = {child.type for token in tokens(text) for child in token.children or ()}
    assert sorts == {"text", "strong_open", "strong_close"}
    assert paragraphs(text)[0] == " ".join(title.split()) and any(MARKUP in line for line in paragraphs(text)[1:])


def test_a_numbered_clue_starts_no_list_of_its_own():
    text = markdown([told("logic-train")])
    assert "1. comic < trunk" in paragraphs(text) and "ordered_list_open" not in [t.type for t in tokens(text)]


def test_on_paper_each_hard_step_shares_a_page_with_its_diagram_its_words_and_its_legend():
    solve = told("old-town")
    first, *pages = sheets(solve)
    assert "old-town" in first and "Outline" not in first
    hard = [n for n, step in enumerate(solve.trace.steps, 1) if not solve.storyboard.is_routine(step)]
    assert len(hard) > 2
    for number in hard:
        (page,) = [page for page in pages if f" {solve.heading(number)}" in page]
        after = page.partition(solve.heading(number))[2]
        said = solve.words.step(solve.trace.steps[number - 1], solve.storyboard.stated_before(number))
        ending = " ".join(said.split()[-3:])
        assert re.search(rf"c1 c2 c3.*{re.escape(ending)}.*(removed|placed)", after)


def test_on_paper_cases_run_on_over_pages_and_none_is_lost():
    lines = [line for step in nested().trace.steps for _, line in nested().argument(step)]
    text = " ".join(sheets(nested()))
    assert text.count("so this case is impossible") == sum("so this case is impossible" in line for line in lines) > 1


def test_signs_that_the_built_in_font_lacks_are_spelled_or_drawn():
    paper = Paper(Format(), Words())
    paper.add_page()
    paper.typesetter.put("3 − □ ┌", 20, 20, 4, (0, 0, 0))
    (page,) = streams(paper.content())
    assert "(3 – ".encode("cp1252") in page and page.count(b" l\n") == 4 + 2


def test_lines_are_wrapped_in_both_languages(tmp_path):
    text = "あいう、えお。「かき」"
    typesetter = Paper(Format(font=box_font(tmp_path / "own.ttf", text)), Words()).typesetter
    assert typesetter.wrap(text, 10, 19) == ["あい", "う、え", "お。", "「か", "き」"]
    assert typesetter.wrap("one two\nthree", 4, 16) == ["one two", "three"]
