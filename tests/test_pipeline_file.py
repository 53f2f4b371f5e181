import pytest

from rizume.engine.errors import InputError
from rizume.engine.kinds import registry
from rizume.formats.reading import Reading
from rizume.pipeline_file import find_pipeline, read_whole, shipped
from tests.support import solve


def written(tmp_path, text):
    path = tmp_path / "mine.yaml"
    path.write_text(text)
    return str(path)


def test_a_publisher_may_band_by_effort_under_its_own_names(tmp_path):
    text = "extends: standard\nscale: the Daily scale\nbanded-by: effort\nbands: {NO: 1, gentle: 100, fiendish: }\n"
    trace = solve(Reading().one("x-wing"), pipeline=written(tmp_path, text))
    assert (trace.pipeline, trace.scale, trace.grade.band) == ("mine", "the Daily scale", "gentle")


def test_a_row_may_go_before_one_of_the_pipeline_that_is_extended(tmp_path):
    text = "extends: paint\nrows:\n- {technique: full-house, rating: 0.5, before: hidden-single}\n"
    assert find_pipeline("sudoku", written(tmp_path, text)).techniques[:2] == ["full-house", "hidden-single"]


def test_in_a_pool_the_lowest_rating_wins_and_otherwise_the_first_row(tmp_path):
    text = "rows:\n- {technique: aic, rating: 9%s}\n- {technique: hidden-single, rating: 1%s}\n"
    start = Reading().one("aic").start
    pooled = find_pipeline("sudoku", written(tmp_path, text % (", pool: a", ", pool: a")))
    assert pooled.ladder.first(start).technique == "hidden-single"
    assert find_pipeline("sudoku", written(tmp_path, text % ("", ""))).ladder.first(start).technique == "aic"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "rows:\n- {technique: x-wign, rating: 1}",
            "line 2: unknown sudoku technique 'x-wign'. The nearest is 'x-wing'",
        ),
        ("rows:\n- {technique: x-wing}", "line 2: `rating` is missing"),
        ("rows:\n- {technique: x-wing, rating: high}", "line 2: `rating` must be a number"),
        ("rows:\n- {technique: x-wing, rating: 1, size: 2}", "line 2: unknown key 'size'"),
        ("rows:\n- {technique: hidden-single, rating: 1, within: boxx}", "The nearest is 'box'"),
        ("rows:\n- {technique: nested-chain, rating: 1, inside: [aic]}", "line 2: unknown technique among the rows"),
        ("rows: [", "not valid YAML"),
        ("rows: []", "`rows` is empty"),
        ("", "a pipeline must be"),
        ("a: &a [x]\nb: *a", "line 2: YAML aliases are not allowed"),
        ("name: a\nname: b", "line 2: the key 'name' appears twice"),
        pytest.param("rows: " + "[" * 100 + "]" * 100, "nested more than", id="deep"),
        ("extends: standard\nbands: {easy: 3, hard: 2}", "line 2: the band 'hard'"),
        ("format: rizume-pipeline/2", "the format 'rizume-pipeline/2' is not rizume-pipeline/1"),
    ],
)
def test_a_broken_file_gets_its_place_and_cause(tmp_path, text, message):
    with pytest.raises(InputError) as error:
        find_pipeline("sudoku", written(tmp_path, text))
    assert "mine.yaml" in str(error.value) and message in str(error.value)


def test_an_empty_condition_is_refused_in_a_kind_that_has_none(tmp_path):
    technique = find_pipeline("map").techniques[0]
    with pytest.raises(InputError, match="line 2: unknown value of `only`"):
        find_pipeline("map", written(tmp_path, f"rows:\n- {{technique: {technique}, rating: 1, only: }}"))


@pytest.mark.parametrize("kind", registry.kinds())
def test_the_options_of_every_shipped_pipeline_are_sound(kind):
    assert all(read_whole(kind, path).rows for path in shipped(kind).values())
