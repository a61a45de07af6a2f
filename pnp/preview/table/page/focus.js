// The keyboard's way round the table, and keeping what is lit in view.

import { $ } from "/dom.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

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
  return [...document.querySelectorAll(looking ? ".pieces > [aria-hidden=false]" : ".spot.lit, #buttons button")];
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

/** For one who plays by keyboard: the hint, or else whatever is nearest to where they were. */
export function focusFirst() {
  if (!byKeyboard || document.querySelector("dialog[open], :popover-open")) return;
  const [x, y] = lastPlace ?? [0, 0];
  focus(document.querySelector(".hinted") ?? cheapest(targets(), ([a, b]) => Math.hypot(a - x, b - y)));
}

/** Whether the key was an arrow that there was a use for. */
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

function isInView(element) {
  const [[x, y], view] = [centre(element), $("felt").getBoundingClientRect()];
  return x > view.left && x < view.right && y > view.top && y < view.bottom;
}

/** Scrolls only if nothing that can be picked is in view. */
export function reveal() {
  const hinted = [...document.querySelectorAll(".spot.hinted")];
  const wanted = hinted.length ? hinted : [...document.querySelectorAll(".spot.lit")];
  if (wanted.length && !wanted.some(isInView))
    wanted[wanted.length >> 1].scrollIntoView({ block: "center", inline: "center" });
}
