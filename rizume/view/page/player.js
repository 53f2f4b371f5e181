// Plays the playbook that stands in the page (see playbook.py). It knows no kind of puzzle.
// Words only ever become text nodes. The only markup that it inserts is the playbook's own shapes.
"use strict";

const byId = (id) => document.getElementById(id);
const playbook = JSON.parse(byId("playbook").textContent);
const pool = playbook.pool;
// In a notebook's frame an address would be the notebook's.
const hasAddress = location.protocol !== "about:";
// In pixels.
const LARGEST_CELL = 76;

// The puzzle in view, by its number from 0, and the frame in view.
let chosen = -1;
let here;

// Frames

function patched(before, pieces) {
  return pieces.flatMap((piece) => (Array.isArray(piece) ? before.slice(piece[0], piece[0] + piece[1]) : piece));
}

// The frames of the solve. Each knows its `level`, where it is `at` in that, its `parent`, and those `inside` it.
function unpack(puzzle) {
  const solve = [];
  const parents = [];
  let before = { shapes: [], table: [] };
  for (const values of puzzle.frames) {
    const frame = Object.fromEntries(playbook.fields.map((field, n) => [field, values[n]]));
    frame.shapes = patched(before.shapes, frame.shapes);
    frame.table = patched(before.table, frame.table);
    frame.parent = parents[frame.depth - 1];
    frame.level = frame.parent ? frame.parent.inside : solve;
    frame.at = frame.level.push(frame) - 1;
    frame.inside = [];
    parents[frame.depth] = frame;
    before = frame;
  }
  return solve;
}

const pathTo = (frame) => (frame ? [...pathTo(frame.parent), frame] : []);
const solve = () => pathTo(here)[0].level;
const keyStep = () => solve()[playbook.puzzles[chosen].keyStep ?? -1];

// Either end of an argument leads back to the step that it is for.
const beside = (by) => here.level[here.at + by] ?? here.parent;

// It comes out of levels that have no more.
function hardStep(by) {
  for (const frame of pathTo(here).reverse()) {
    const ahead = by > 0 ? frame.level.slice(frame.at + 1) : frame.level.slice(0, frame.at).reverse();
    const found = ahead.find((other) => other.is_hard);
    if (found) return found;
  }
}

// Where each move leads from here, if anywhere. All but one have a button of that name.
const MOVES = {
  start: () => solve()[0],
  back: () => beside(-1),
  next: () => beside(1),
  end: () => solve().at(-1),
  hard: () => hardStep(1),
  hardBefore: () => hardStep(-1),
  key: keyStep,
  enter: () => here.inside[0],
  leave: () => here.parent,
};
const KEYS = {
  Home: "start",
  ArrowLeft: "back",
  ArrowRight: "next",
  End: "end",
  n: "hard",
  N: "hardBefore",
  k: "key",
  Enter: "enter",
  Escape: "leave",
  Backspace: "leave",
};

// Addresses: #14 is step 14, #14.3 the third frame inside it, and #2/14 step 14 of the second puzzle.

function address() {
  const places = pathTo(here).map((frame) => frame.at + (frame.parent ? 1 : 0));
  return `#${playbook.puzzles.length > 1 ? `${chosen + 1}/` : ""}${places.join(".")}`;
}

// An address that names no frame leads as far as it is right.
function followAddress() {
  const [, puzzle = "1", places = "0"] = /^#(?:(\d+)\/)?([\d.]+)?$/.exec(location.hash) ?? [];
  const [step, ...inner] = places.split(".").map(Number);
  const frames = choose(playbook.puzzles[puzzle - 1] ? puzzle - 1 : 0);
  let frame = frames[step] ?? frames[0];
  for (const place of inner) {
    if (!frame.inside[place - 1]) break;
    frame = frame.inside[place - 1];
  }
  show(frame);
}

let addressTimer;

// A little late, since browsers refuse many changes of address in a row. One that the reader has typed meanwhile stays.
function keepAddress() {
  byId("address").href = address();
  clearTimeout(addressTimer);
  const known = location.hash;
  addressTimer = setTimeout(() => {
    if (location.hash === known) history.replaceState(null, "", address());
  }, 150);
}

// Showing

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

function buttonTo(frame, ...children) {
  const button = make("button", "", ...children);
  button.addEventListener("click", () => go(frame));
  return button;
}

const markup = (shapes) => shapes.map((shape) => pool[shape]).join("");
const emphasis = (frame, key) => (frame === key ? "hard key" : frame.is_hard ? "hard" : "");

// Shows what belongs to the whole of a puzzle, and returns its frames.
function choose(number) {
  if (number === chosen) return solve();
  chosen = number;
  const puzzle = playbook.puzzles[number];
  const frames = unpack(puzzle);
  byId("puzzles").selectedIndex = number;
  byId("kind").textContent = puzzle.kind === document.title ? "" : puzzle.kind;
  byId("notes-fold").hidden = !puzzle.notes.length;
  byId("key").hidden = !puzzle.keyStep;
  byId("hard").hidden = !frames.some((frame) => frame.is_hard);
  byId("outline").replaceChildren(...puzzle.outline.map((line) => make("li", "", line)));
  byId("steps").replaceChildren(...frames.map((frame) => stepRow(frame, frames[puzzle.keyStep ?? -1])));
  // What the reader asked to see of one puzzle is not given away of the next.
  byId("outline-fold").open = false;
  byId("steps-fold").open = false;
  return frames;
}

function stepRow(frame, key) {
  const isStep = frame.at > 0 && frame !== frame.level.at(-1);
  const texts = [isStep ? frame.at : "", pool[frame.title], pool[frame.result]];
  return make("li", emphasis(frame, key), buttonTo(frame, ...texts.map((text) => make("span", "", text))));
}

function show(frame) {
  const isNewLevel = frame.level !== here?.level;
  here = frame;
  showBoard();
  showWords();
  showTrail();
  showControls();
  showPlaceInList();
  showTable();
  if (isNewLevel) showTicks();
  if (hasAddress) keepAddress();
}

function showBoard() {
  const [width, height] = pool[here.size];
  const { margin, unit, sample } = playbook;
  byId("board").setAttribute("viewBox", `${-margin} ${-margin} ${width + 2 * margin} ${height + 2 * margin}`);
  // A long board, such as a large graph, could not be read at the height of the window.
  byId("board").style.maxHeight = height > 24 * unit && height > 1.4 * width ? "none" : "";
  byId("board").style.maxWidth = `${(width / unit) * LARGEST_CELL}px`;
  byId("shapes").innerHTML = markup(here.shapes);
  byId("light").replaceChildren();
  const keys = pool[here.legend].map((key) => {
    const [meaning, shapes] = pool[key];
    const item = make("li");
    item.innerHTML = `<svg viewBox="0 0 ${sample.join(" ")}" aria-hidden="true">${markup(shapes)}</svg>`;
    item.append(pool[meaning]);
    return item;
  });
  byId("legend").replaceChildren(...keys);
}

const areas = () => new Map(pool[here.areas].map((area) => pool[area]));

// Finds the names of this frame's cells, but not within a word or a number, nor as the number of a link.
function namePattern() {
  const names = [...areas().keys()].sort((one, other) => other.length - one.length);
  const escaped = names.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const before = String.raw`(?<![A-Za-z0-9]|\d\.)`;
  const after = String.raw`(?![A-Za-z0-9]|\.\d|\)\u00a0)`;
  return new RegExp(`${before}(${escaped.join("|") || "(?!)"})${after}`);
}

function showWords() {
  const pattern = namePattern();
  const named = (text) => text.split(pattern).map((piece, n) => (n % 2 ? make("span", "name", piece) : piece));
  const paragraphs = here.words.map((paragraph) => pool[paragraph]);
  byId("place").textContent = pool[here.place];
  byId("title").textContent = pool[here.title];
  byId("words").replaceChildren(...paragraphs.map(([style, text]) => make("p", style, ...named(text))));
  byId("notes").replaceChildren(...playbook.puzzles[chosen].notes.map((note) => make("li", "", ...named(note))));
}

function light(target) {
  const name = target?.closest(".name");
  for (const lit of document.querySelectorAll(".lit")) lit.classList.remove("lit");
  name?.classList.add("lit");
  byId("light").innerHTML = name ? markup(areas().get(name.textContent)) : "";
}

// The steps that the frame lies in, each with the case that leads on from it.
function showTrail() {
  const lines = pathTo(here)
    .slice(1)
    .flatMap((frame) => {
      const { parent } = frame;
      const step = buttonTo(parent, `${pool[parent.place]} · ${pool[parent.title]}`);
      return frame.case === parent.case ? [step] : [step, make("p", "", pool[frame.case])];
    });
  byId("trail").replaceChildren(...lines);
  byId("trail").hidden = !lines.length;
}

function showControls() {
  for (const [name, move] of Object.entries(MOVES)) {
    const goal = move();
    byId(name)?.setAttribute("aria-disabled", !goal || goal === here);
  }
  byId("enter").textContent = pool[here.enter_label];
  byId("enter").hidden = !here.inside.length;
  byId("leave").hidden = !here.parent;
  byId("slider").max = here.level.length - 1;
  byId("slider").value = here.at;
  byId("slider").setAttribute("aria-valuetext", `${pool[here.place]}, ${pool[here.title]}`);
}

function showTicks() {
  const key = keyStep();
  const ticks = here.level
    .filter((frame) => frame.is_hard)
    .map((frame) => {
      const tick = make("span", emphasis(frame, key));
      tick.style.left = `${(100 * frame.at) / (here.level.length - 1)}%`;
      return tick;
    });
  byId("ticks").replaceChildren(...ticks);
}

// Only the list scrolls: scrollIntoView would move the page too, and a notebook around it.
function showPlaceInList() {
  const list = byId("steps");
  const row = list.children[pathTo(here)[0].at];
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  row.firstChild.setAttribute("aria-current", "step");
  const top = row.offsetTop - list.scrollTop;
  if (top < 0 || top + row.offsetHeight > list.clientHeight) list.scrollTop = row.offsetTop - list.clientHeight / 2;
}

function showTable() {
  if (!byId("table-fold").open) return;
  const across = pool[here.size][2];
  const rows = [];
  here.table.forEach((text, n) => {
    const scope = n < across ? "col" : n % across ? "" : "row";
    const cell = make(scope ? "th" : "td", "", pool[text]);
    if (scope) cell.scope = scope;
    if (n % across === 0) rows.push(make("tr"));
    rows.at(-1).append(cell);
  });
  byId("table").replaceChildren(...rows);
}

// The reader's part

// If the button that led there is gone, the keyboard goes on from one that is not.
function go(frame) {
  if (!frame || frame === here) return;
  const focused = document.activeElement;
  const hadKeyboard = focused.matches("button:focus-visible");
  show(frame);
  if (hadKeyboard && (!focused.isConnected || focused.hidden)) byId("next").focus({ preventScroll: true });
  if (!focused.closest("details")) scrollTo(0, 0);
}

function onKey(event) {
  const move = MOVES[KEYS[event.key]];
  const hasOwnKeys = event.target.closest(event.key === "Enter" ? "button, summary, a, select" : "select");
  if (!move || hasOwnKeys || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  go(move());
}

function listen() {
  for (const [name, move] of Object.entries(MOVES)) byId(name)?.addEventListener("click", () => go(move()));
  document.addEventListener("keydown", onKey);
  // After a click, Enter should step inside, and not press that button again.
  document.addEventListener("click", (event) => event.detail && event.target.closest("button")?.blur());
  document.addEventListener("pointerover", (event) => light(event.target));
  byId("slider").addEventListener("input", (event) => go(here.level[event.target.value]));
  byId("puzzles").addEventListener("change", (event) => show(choose(event.target.selectedIndex)[0]));
  byId("steps-fold").addEventListener("toggle", showPlaceInList);
  byId("table-fold").addEventListener("toggle", showTable);
  addEventListener("hashchange", followAddress);
}

function followTheme() {
  const classes = document.documentElement.classList;
  const system = matchMedia("(prefers-color-scheme: dark)");
  classes.toggle("dark", system.matches);
  system.addEventListener("change", () => classes.toggle("dark", system.matches));
  byId("theme").addEventListener("click", () => classes.toggle("dark"));
}

playbook.puzzles.forEach((puzzle, n) => byId("puzzles").add(new Option(`${n + 1}. ${puzzle.title}`)));
byId("puzzles").hidden = playbook.puzzles.length === 1;
byId("address").hidden = !hasAddress;
followTheme();
followAddress();
listen();
