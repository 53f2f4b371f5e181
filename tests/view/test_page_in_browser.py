"""The page, driven in headless Chromium. No test may cause an error in its console, or a request."""

import re

import pytest

import rizume
from rizume.settings import Settings
from rizume.view.page.document import page
from rizume.view.vector.svg import element
from rizume.view.walkthrough import Walkthrough
from tests.browser import CHROMIUM, chromium
from tests.support import read
from tests.view.walkthroughs import MARKUP, nested, told, with_markup

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="the page's tests need `chromium` on PATH")


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture(scope="module")
def shared_tab(browser):
    return browser.new_page()


@pytest.fixture
def visit(shared_tab, tmp_path):
    """Opens some HTML as a file."""
    tab, file, faults = shared_tab, tmp_path / "page.html", []
    listeners = {
        "console": lambda message: faults.append(message.text),
        "pageerror": lambda error: faults.append(str(error)),
        "request": lambda request: request.url.startswith(file.as_uri()) or faults.append(request.url),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)

    def opened(html, address="", width=1100, scheme="light"):
        file.write_text(html, encoding="utf-8")
        tab.set_viewport_size({"width": width, "height": 700})
        tab.emulate_media(color_scheme=scheme)
        tab.goto(file.as_uri() + address)
        return tab

    yield opened
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert faults == []


def press(tab, *keys):
    for key in keys:
        tab.keyboard.press(key)
    return address(tab)


def address(tab):
    return tab.get_attribute("#address", "href")


def test_it_opens_on_the_bare_puzzle_and_steps_by_keys_buttons_and_slider(visit):
    solve = told("x-wing")
    key, last = solve.trace.key_step, solve.storyboard.last
    tab = visit(page([solve]))
    assert "X-Wing" not in tab.inner_text("body")
    assert tab.locator("#shapes text").count() == solve.trace.puzzle.count_clues() + 18
    assert press(tab, "ArrowLeft") == "#0" and press(tab, "ArrowRight", "ArrowRight", "ArrowLeft") == "#1"
    assert press(tab, "End", "ArrowRight") == f"#{last}" and "Solved by logic" in tab.inner_text("#words")
    assert press(tab, "N") == press(tab, "Home", "n") == press(tab, "Home", "k") == f"#{key}"
    assert "X-Wing" in tab.inner_text("h2") and "removed" in tab.inner_text("#legend")
    tab.get_by_role("button", name="The next step").click()
    assert address(tab) == f"#{key + 1}"
    tab.get_by_role("slider").fill("7")
    assert tab.text_content("#place") == f"Step 7/{last - 1}"
    tab.get_by_text("Outline").click()
    assert f"The key is step {key}" in tab.inner_text("#outline")
    tab.get_by_text("All steps").click()
    tab.locator("#steps button").nth(3).click()
    assert address(tab) == "#3"


def test_an_address_that_is_typed_just_before_the_page_writes_its_own_stays(visit):
    tab = visit(page([told("x-wing")]))
    tab.evaluate("window.setTimeout = (call) => { window.writeAddress = call; }; null")
    press(tab, "ArrowRight")
    assert tab.evaluate("writeAddress(); location.hash") == "#1"
    press(tab, "ArrowRight")
    assert tab.evaluate("location.hash = '#7'; writeAddress(); location.hash") == "#7"
    tab.wait_for_selector("#address[href='#7']", state="attached")


def test_the_board_is_the_drawing_of_its_frame_and_a_chain_grows_link_by_link(visit):
    solve = told("aic")
    key = solve.trace.key_step
    tab = visit(page([solve]), f"#{key}")
    for frame, pressed in zip(solve.storyboard[key].inside(), ["Enter", *["ArrowRight"] * 20], strict=False):
        press(tab, pressed)
        shapes = solve.drawing(frame, frame.picture()).shapes()
        drawn = "".join(element(shape, "var(--{})".format) for shape in shapes)
        assert re.sub(r"></(path|rect|circle)>", "/>", tab.inner_html("#shapes")) == drawn
    assert press(tab, "ArrowRight") == f"#{key}"


def test_it_goes_into_a_what_if_inside_another_and_out_again(visit):
    solve = nested()
    outer = next(n for n, step in enumerate(solve.trace.steps, 1) if step.depth > 1)
    inner = next(n for n, frame in enumerate(solve.storyboard[outer].inside(), 1) if frame.topic)
    tab = visit(page([solve]), f"#{outer}")
    tab.get_by_role("button", name="Step inside").click()
    assert press(tab, "n", "Enter") == f"#{outer}.{inner}.1"
    assert [text[:3] for text in tab.locator("#trail p").all_inner_texts()] == ["If ", "If "]
    assert press(tab, "Escape") == f"#{outer}.{inner}"
    press(tab, "Enter")
    tab.locator("#trail button").first.click()
    assert address(tab) == f"#{outer}" and not tab.is_visible("#trail")


def test_each_frame_of_each_puzzle_has_an_address(visit):
    several = Walkthrough(Settings().explain(read("1...\n....\n....\n....", "sudoku")), "several")
    tab = visit(page([told("four-by-four"), several]), "#1/2")
    assert tab.text_content("#place").startswith("Step 2/")
    tab.get_by_role("combobox").select_option(label="2. several")
    last = several.storyboard.last
    assert press(tab, "End", "Enter", "ArrowRight") == f"#2/{last}.2"
    tab.wait_for_url(f"**/page.html#2/{last}.2")
    tab.reload()
    assert tab.inner_text("h2") == "Solution 2"
    for typed, reached in ("#9/999", "#1/0"), ("#2/1.99", "#2/1"), ("#what", "#1/0"):
        tab.evaluate("typed => { location.hash = typed }", typed)
        tab.wait_for_selector(f'#address[href="{reached}"]')


def test_a_name_lights_its_cell_and_the_board_is_also_a_table(visit):
    solve = told("four-by-four")
    tab = visit(page([solve]), "#1")
    name = tab.locator(".name").first
    name.hover()
    frame = solve.storyboard[1]
    (box,) = solve.drawing(frame, frame.picture()).areas()[name.inner_text()]
    assert [float(tab.get_attribute("#light rect", axis)) / 40 for axis in "xy"] == pytest.approx(box[:2], abs=0.01)
    tab.hover("h1")
    assert tab.locator("#light rect").count() == 0
    press(tab, "End")
    tab.get_by_text("The board as a table").click()
    tab.wait_for_selector("td")
    assert tab.get_by_role("cell").all_inner_texts() == list(rizume.solve("four-by-four").solutions[0].values())


def test_it_fits_a_phone_in_the_dark_and_in_japanese(visit):
    solve = told("aic", "ja", "a-long-title-" * 8)
    tab = visit(page([solve]), f"#{solve.trace.key_step}", width=320, scheme="dark")
    tab.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    tab.wait_for_selector("td")
    assert tab.evaluate("document.documentElement.scrollWidth") == 320
    assert tab.locator("#board").bounding_box()["width"] > 280
    button = tab.get_by_role("button", name="次の手へ").bounding_box()
    assert button["height"] >= 44 and button["y"] + button["height"] <= 700
    ground = "getComputedStyle(document.body).backgroundColor"
    assert tab.evaluate(ground) == "rgb(20, 23, 31)"
    tab.click("#theme")
    assert tab.evaluate(ground) == "rgb(255, 255, 255)"


def test_titles_and_names_stay_text(visit):
    tab = visit(page([with_markup()]), "#1")
    assert tab.title() == tab.inner_text("h1") == MARKUP
    assert MARKUP in tab.locator(".name").all_inner_texts() and MARKUP in tab.text_content("#board")
    assert "<i>red</i>" in tab.inner_text("#notes") and tab.locator("b, i").count() == 0


def test_players_in_a_notebook_disturb_neither_each_other_nor_it(visit):
    outputs = [rizume.solve(sample)._repr_html_() for sample in ("four-by-four", "magic-3x3")]
    tab = visit(f'<!doctype html><meta charset="utf-8"><h1>Notebook</h1>{"".join(outputs)}', "#cell")
    first, second = tab.frames[1:]
    first.click("#next")
    tab.keyboard.press("ArrowRight")
    assert [frame.text_content("#place")[:7] for frame in (first, second)] == ["Step 2/", "6 steps"]
    assert tab.url.endswith("#cell") and not first.is_visible("#address")
    assert tab.evaluate("getComputedStyle(document.querySelector('h1')).fontSize") == "32px"
