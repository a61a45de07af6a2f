// Moves around the table by keyboard, and keeps what is highlighted in view.

import { $ } from "/dom.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const CHOICES = ".spot.lit, :is(#buttons, #handover, #ending):not([hidden]) button";
const MARGIN = 10; // pixels

let byKeyboard = false;
let lastPlace = null;

addEventListener("keydown", () => (byKeyboard = true), true);
addEventListener("pointerdown", () => (byKeyboard = false), true);

function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function targets() {
  const looking = document.body.classList.contains("looking");
  return [...document.querySelectorAll(looking ? ".pieces > [aria-hidden=false]" : CHOICES)];
}

function focus(element) {
  if (!element) return;
  element.focus();
  lastPlace = centre(element);
}

function cheapest(elements, cost) {
  const costs = elements.map((element) => cost(centre(element)));
  const least = Math.min(...costs);
  return least < Infinity ? elements[costs.indexOf(least)] : null;
}

/** For someone who plays by keyboard: the hint, or else whatever is nearest to where they were. */
export function focusFirst() {
  if (!byKeyboard || document.querySelector("dialog[open], :popover-open")) return;
  const [x, y] = lastPlace ?? [0, 0];
  focus(document.querySelector(".hinted") ?? cheapest(targets(), ([a, b]) => Math.hypot(a - x, b - y)));
}

/** Whether the key was an arrow that moved the focus. */
export function moveFocus(key) {
  const all = targets();
  if (!ARROWS[key] || !all.length) return false;
  if (!all.includes(document.activeElement)) {
    focusFirst();
    return true;
  }
  const [[x, y], [dx, dy]] = [centre(document.activeElement), ARROWS[key]];
  const cost = ([a, b]) => {
    const [ahead, aside] = [(a - x) * dx + (b - y) * dy, Math.abs((a - x) * dy + (b - y) * dx)];
    return ahead > 1 ? ahead + 2.5 * aside : Infinity;
  };
  focus(cheapest(all, cost));
  return true;
}

/** How far to scroll along one axis: to show all the boxes if they fit, else one if none shows. */
function shortfall(boxes, view, start, end) {
  const first = Math.min(...boxes.map((box) => box[start])) - MARGIN;
  const last = Math.max(...boxes.map((box) => box[end])) + MARGIN;
  if (last - first <= view[end] - view[start])
    return Math.min(first - view[start], 0) + Math.max(last - view[end], 0);
  return boxes.some((box) => box[start] >= view[start] && box[end] <= view[end]) ? 0 : first - view[start];
}

export function reveal() {
  const hinted = [...document.querySelectorAll(".spot.hinted")];
  const wanted = hinted.length ? hinted : [...document.querySelectorAll(".spot.lit")];
  for (const scroller of [$("main"), $("around"), $("felt")]) {
    const boxes = wanted
      .filter((spot) => scroller.contains(spot))
      .map((spot) => spot.getBoundingClientRect());
    const view = scroller.getBoundingClientRect();
    if (boxes.length)
      scroller.scrollBy(shortfall(boxes, view, "left", "right"), shortfall(boxes, view, "top", "bottom"));
  }
}
