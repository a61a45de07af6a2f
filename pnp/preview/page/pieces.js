// The pieces, by component. Each has an empty box of the right size, which is filled while it is near the view.

import {
  $,
  arrange,
  fill,
  h,
  keepingPlace,
  millimetres,
  pictureUrl,
  plural,
  setPicture,
  whenNear,
} from "./dom.js";
import * as address from "./address.js";
import { MOVES } from "./arrows.js";
import { details, roleName } from "./details.js";
import { matcher } from "./search.js";
import * as viewer from "./viewer.js";

const SMALLEST = 30; // millimetres: a component that is smaller is shown enlarged, and a larger one reduced
const LARGEST = 240;

export const scroller = $("shelves");
const view = { lines: false, onlyChanged: false, turns: 0 };
const tileOf = new WeakMap();
const near = new Set();
let shelves = new Map();
let tiles = new Map();
let findings = new Map();
let current = null; // the one tile that Tab stops at

const idOf = (component, key) => JSON.stringify([component, key]);
const visible = () => [...tiles.values()].filter((tile) => !tile.box.hidden);
const sideOf = ({ entry, turns }) => entry.sides[(view.turns + turns) % entry.sides.length];
const nameOf = ({ shelf, entry }) => (entry.key === shelf.data.name ? shelf.data.title : entry.key);
const findingsOf = (tile) => findings.get(tile) ?? [];

const observer = whenNear(scroller, (box, isNear) => {
  const tile = tileOf.get(box);
  if (isNear) near.add(tile);
  else near.delete(tile);
  paint(tile);
});

function newTile() {
  const tile = { turns: 0, image: null, marks: h("div.marks") };
  tile.button = h("button.face", { tabIndex: -1, onclick: () => enlarge(tile), onfocus: () => choose(tile) });
  tile.caption = h("div.caption");
  tile.box = h("div.piece", {}, tile.button, tile.marks, tile.caption);
  tileOf.set(tile.box, tile);
  observer.observe(tile.box);
  return tile;
}

function setEntry(tile, entry) {
  const old = tile.entry;
  tile.entry = entry;
  const name = nameOf(tile);
  if (name !== tile.name || old.count !== entry.count) {
    tile.name = name;
    tile.box.dataset.key = entry.key;
    tile.button.ariaLabel = `${name}, ${plural(entry.count, "copy", "copies")}`;
    fill(tile.caption, h("bdi", { title: name }, name), entry.count !== 1 && h("b", {}, `×${entry.count}`));
    tile.box.classList.toggle("absent", !entry.count);
  }
  const width = Math.max(0, ...entry.sides.map((side) => side.width));
  const height = Math.max(0, ...entry.sides.map((side) => side.height));
  if (tile.width !== width || tile.height !== height) {
    Object.assign(tile, { width, height });
    tile.box.style.setProperty("--width", width);
    tile.box.style.setProperty("--height", height);
    tile.box.classList.toggle("unpictured", !width);
  }
}

function changeLabel({ how, sides, count }, side) {
  if (how === "new") return "new";
  if (sides.length) return sides.includes(side?.role) ? "changed" : `${roleName(sides[0])} changed`;
  return count === null ? "row changed" : `was ×${count}`;
}

function paint(tile) {
  const side = sideOf(tile);
  if (!near.has(tile) || !side) {
    tile.image?.removeAttribute("src");
    tile.image?.remove();
    tile.image = null;
  } else {
    tile.image ??= tile.button.appendChild(h("img", { alt: "", draggable: false }));
    setPicture(tile.image, pictureUrl(side.picture, { lines: view.lines, large: side.width > LARGEST }));
    const plain = side.radius !== null && !view.lines;
    tile.image.className = plain ? "plain" : "shaped";
    tile.image.style.width = `${(100 * side.width) / tile.width}%`;
    tile.image.style.borderRadius = plain
      ? `${(100 * side.radius) / side.width}% / ${(100 * side.radius) / side.height}%`
      : "";
  }
  if (!near.has(tile)) return fill(tile.marks);
  const [worst] = findingsOf(tile);
  const turn = { tabIndex: -1, title: "Turn it over", onclick: () => flip(tile) };
  fill(
    tile.marks,
    tile.change && h("span.mark", {}, changeLabel(tile.change, side)),
    worst && h(`span.flag.${worst.severity}`, { title: worst.message }, "!"),
    tile.entry.sides.length > 1 &&
      h(
        side === tile.entry.sides[0] ? "button.turn" : "button.turn.turned",
        turn,
        `↻ ${roleName(side.role)}`,
      ),
  );
}

function repaint() {
  near.forEach(paint);
  viewer.refresh();
}

function newShelf() {
  const shelf = { heading: h("header"), grid: h("div.grid"), link: h("button") };
  shelf.section = h("section.shelf", {}, shelf.heading, shelf.grid);
  shelf.link.onclick = () => shelf.section.scrollIntoView();
  return shelf;
}

function describeShelf(shelf) {
  const { title, kind, note, pieces } = shelf.data;
  const total = pieces.reduce((sum, entry) => sum + entry.count, 0);
  const sizes = new Set(pieces.flatMap((entry) => entry.sides.slice(0, 1).map(millimetres)));
  const facts = [
    { stock: `${total} to find at home`, figure: "not in the box" }[kind] ?? plural(total, "piece"),
    pieces.length !== total && kind !== "stock" && plural(pieces.length, "design"),
    sizes.size === 1 && [...sizes][0],
  ];
  fill(
    shelf.heading,
    h("h2", { dir: "auto" }, title),
    h("span", {}, facts.filter(Boolean).join(" · ")),
    note && h("p", { dir: "auto" }, note),
  );
  const changed = shelf.tiles.some((tile) => tile.change);
  fill(
    shelf.link,
    h("bdi", { title }, title),
    changed && h("i.dot", { title: "Changed" }),
    h("span", {}, total.toLocaleString("en")),
  );
  const longest = shelf.tiles.reduce((most, tile) => Math.max(most, tile.width, tile.height), 1);
  shelf.grid.style.setProperty("--fit", Math.min(Math.max(longest, SMALLEST), LARGEST) / longest);
}

function restock(data, changes) {
  const changed = new Map(
    changes
      .filter(({ how }) => how !== "removed")
      .map((change) => [idOf(change.component, change.key), change]),
  );
  const [oldShelves, oldTiles] = [shelves, tiles];
  [shelves, tiles] = [new Map(), new Map()];
  for (const part of data) {
    const shelf = Object.assign(oldShelves.get(part.name) ?? newShelf(), { data: part });
    shelves.set(part.name, shelf);
    shelf.tiles = part.pieces.map((entry) => {
      const id = idOf(part.name, entry.key);
      const change = changed.get(id);
      const oldId = oldTiles.has(id) ? id : idOf(part.name, change?.was);
      const tile = Object.assign(oldTiles.get(oldId) ?? newTile(), { id, shelf, change });
      oldTiles.delete(oldId);
      tiles.set(id, tile);
      setEntry(tile, entry);
      tile.box.classList.toggle("changed", Boolean(change));
      return tile;
    });
    describeShelf(shelf);
    arrange(
      shelf.grid,
      shelf.tiles.map((tile) => tile.box),
    );
  }
  for (const gone of oldTiles.values()) {
    observer.unobserve(gone.box);
    near.delete(gone);
  }
  arrange(
    $("shelf-list"),
    [...shelves.values()].map((shelf) => shelf.section),
  );
  arrange(
    $("index"),
    [...shelves.values()].map((shelf) => shelf.link),
  );
  $("index").hidden = shelves.size < 2;
  $("flip").disabled = ![...tiles.values()].some((tile) => tile.entry.sides.length > 1);
  $("only-changed").textContent = `Changed${changedTiles().length ? ` (${changedTiles().length})` : ""}`;
  filter();
}

/** The pieces in view stay in view, unless the table was sorted and they are no longer together. */
function restockInPlace({ shelves: data, changes }) {
  const inView = () => [...tiles.values()].filter((tile) => near.has(tile));
  const [before, top] = [inView(), scroller.scrollTop];
  holdingStill(() => restock(data, changes));
  const after = inView();
  if (before.filter((tile) => near.has(tile)).some((tile, index) => tile !== after[index]))
    scroller.scrollTop = top;
}

export function update(state) {
  if (state.shelves) restockInPlace(state);
  findings = new Map();
  for (const finding of state.findings) {
    const keys = finding.piece === null ? [] : [finding.piece, ...finding.other_pieces];
    for (const tile of keys.map((key) => find(finding.component, key)).filter(Boolean))
      findings.set(tile, [...findingsOf(tile), finding]);
  }
  repaint();
}

/** With no key, the component's first piece. */
export function find(component, key) {
  if (component === null) return undefined;
  if (key === null) return shelves.get(component)?.tiles[0];
  const figure = key === component ? key : `${component}:${key}`;
  return tiles.get(idOf(component, key)) ?? tiles.get(idOf("", figure));
}

export const changedTiles = () => [...tiles.values()].filter((tile) => tile.change);

export function holdingStill(change) {
  const boxes = [...tiles.values()].filter((tile) => near.has(tile)).map((tile) => tile.box);
  keepingPlace(scroller, boxes, change);
}

function filter() {
  const show = (element, wanted) => element.toggleAttribute("hidden", !wanted);
  const narrowed = view.onlyChanged || $("search").value.trim() !== "";
  for (const shelf of shelves.values()) {
    const matches = matcher($("search").value, shelf.data);
    for (const tile of shelf.tiles)
      show(tile.box, (!view.onlyChanged || Boolean(tile.change)) && matches(tile.entry));
    const any = !narrowed || shelf.tiles.some((tile) => !tile.box.hidden);
    show(shelf.section, any);
    shelf.link.disabled = !any;
  }
  const shown = visible();
  $("matches").textContent = narrowed
    ? `${shown.length.toLocaleString("en")} of ${plural(tiles.size, "design")}`
    : "";
  $("no-pieces").hidden = shown.length > 0 || !narrowed;
  $("no-pieces").textContent = $("search").value.trim()
    ? "No piece matches that search."
    : "Nothing has changed yet.";
  if (shown.length && !shown.includes(current)) choose(shown[0]);
}

export function searchFor(words) {
  if ($("search").value !== words) $("search").value = words;
  address.amend({ search: words });
  filter();
}

export function showLarge(id) {
  if (tiles.has(id)) enlarge(tiles.get(id));
}

function choose(tile) {
  if (current) current.button.tabIndex = -1;
  current = tile;
  tile.button.tabIndex = 0;
}

export function reveal(tile, enlarged = false) {
  if (tile.box.hidden) {
    searchFor("");
    setOnlyChanged(false);
  }
  tile.box.scrollIntoView({ block: "center" });
  tile.button.focus({ preventScroll: true });
  if (enlarged) enlarge(tile);
}

function flip(tile) {
  tile.turns += 1;
  repaint();
}

function flipAll() {
  view.turns += 1;
  tiles.forEach((tile) => (tile.turns = 0));
  repaint();
}

function toggleLines() {
  $("lines").ariaPressed = view.lines = !view.lines;
  $("legend").hidden = !view.lines;
  repaint();
}

function setOnlyChanged(wanted) {
  $("only-changed").ariaPressed = view.onlyChanged = wanted;
  filter();
}

function turnTo(tile, index) {
  const sides = tile.entry.sides.length;
  tile.turns = index + sides - (view.turns % sides);
  repaint();
}

function enlarge(first) {
  let tile = first;
  viewer.open({
    describe() {
      const side = sideOf(tile);
      const url = side && pictureUrl(side.picture, { lines: view.lines, large: true });
      const actions = { turnTo: (index) => turnTo(tile, index), toggleLines };
      const facts = details({ ...tile, side, lines: view.lines, findings: findingsOf(tile) }, actions);
      const face = side && { picture: side.picture, lines: view.lines };
      return tile.box.isConnected ? { id: tile.id, title: tile.name, url, facts, face } : null;
    },
    step(by) {
      const shown = visible();
      tile = shown.at((shown.indexOf(tile) + by) % shown.length) ?? tile;
    },
    flip: () => flip(tile),
    closed: () => tile.button.focus(),
  });
}

const focused = () => (document.activeElement === current?.button ? current : null);

scroller.addEventListener("keydown", (event) => {
  if (!focused() || event.altKey || event.metaKey || !Object.hasOwn(MOVES, event.key)) return;
  event.preventDefault();
  const boxes = visible().map((tile) => tile.box);
  tileOf.get(MOVES[event.key](boxes, boxes.indexOf(current.box)))?.button.focus();
});

export const keys = { f: flipAll, t: () => focused() && flip(focused()), l: toggleLines };

$("flip").onclick = flipAll;
$("lines").onclick = toggleLines;
$("only-changed").onclick = () => setOnlyChanged(!view.onlyChanged);
$("search").oninput = () => {
  searchFor($("search").value);
  scroller.scrollTop = 0;
};
$("search").onkeydown = (event) => {
  if (event.key !== "Enter" && event.key !== "ArrowDown") return;
  event.preventDefault();
  visible()[0]?.button.focus();
};
