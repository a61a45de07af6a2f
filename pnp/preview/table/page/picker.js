// Highlights the legal choices, and narrows the offers click by click until one is left.

import { $, fill, h } from "/dom.js";
import { readFirst } from "./enlarge.js";
import { groups, place } from "./felt.js";
import { fit } from "./fit.js";
import { focusFirst, reveal } from "./focus.js";

const SVG = "http://www.w3.org/2000/svg";
const MANY = 14; // with more spots than this, they are lit more quietly

let frame = null;
let picked = []; // the steps that have been clicked so far
let hinted = null; // an offer
let submit = null;

const same = (one, other) => one.spot === other.spot && (one.spot !== null || one.label === other.label);
const follows = (offer, steps) => steps.every((step, at) => offer.steps[at] && same(offer.steps[at], step));
const candidates = () => frame.offers.filter((offer) => follows(offer, picked));
const isHinted = (step) => Boolean(hinted && follows(hinted, [...picked, step]));

export function start(next, onChosen) {
  [frame, picked, hinted, submit] = [next, [], null, onChosen];
  show();
}

export function hint(index) {
  [picked, hinted] = [[], frame.offers[index]];
  show();
}

/** Whether there was a click to take back. */
export function back() {
  if (!picked.length) return false;
  picked.pop();
  show();
  return true;
}

function pick(step) {
  picked.push(step);
  const [first, second] = candidates();
  if (!second && first.steps.length === picked.length) finish(first);
  else show();
}

function tap(event, step) {
  const act = () => pick(step);
  if (!readFirst(event, { label: step.words || "Pick this", act })) act();
}

function finish(offer) {
  picked = [];
  submit(frame.offers.indexOf(offer));
}

function drawn(tag, attributes, ...children) {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function spotElement(spot, group, onclick, label) {
  const [, , width, height] = spot.box;
  const outline = [drawn("path", { d: spot.outline, class: "rim" }), drawn("path", { d: spot.outline })];
  const shape = drawn("svg", { viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "none" }, ...outline);
  const element = place(
    h("button.spot", { onclick, title: label, ariaLabel: label }, shape),
    spot.box,
    group,
  );
  element.dataset.spot = spot.id;
  element.classList.toggle("on-corner", Boolean(spot.on_corner));
  if (spot.arrow !== undefined) {
    const arrow = drawn(
      "svg",
      { viewBox: "-5 -5 10 10", class: "arrow" },
      drawn("path", { d: "M0-4 3.4 3 0 1.4-3.4 3Z" }),
    );
    arrow.style.rotate = `${spot.arrow}deg`;
    element.append(arrow);
  }
  return element;
}

/** The steps that could come next, each once, with the words that say where it leads. */
function nextSteps() {
  const steps = [];
  for (const offer of candidates()) {
    const step = offer.steps[picked.length];
    if (!step) continue;
    const known = steps.find((other) => same(other, step));
    const words = step.label || (offer.steps.length === picked.length + 1 ? offer.words : "");
    if (!known) steps.push({ ...step, words });
    else if (known.words !== words) known.words = "";
  }
  return steps;
}

function light(steps) {
  const lit = new Map(steps.map((step) => [step.spot, step]));
  for (const element of groups()) {
    const largestFirst = element.group.spots.toSorted((a, b) => b.box[2] * b.box[3] - a.box[2] * a.box[3]);
    const spots = largestFirst.map((spot) => {
      const step = lit.get(spot.id);
      if (!step && !picked.some((one) => one.spot === spot.id)) return null;
      const button = spotElement(
        spot,
        element.group,
        step ? (event) => tap(event, step) : back,
        step?.words || spot.label,
      );
      button.classList.add(step ? "lit" : "picked");
      button.classList.toggle("hinted", Boolean(step) && isHinted(step));
      return button;
    });
    fill(element.lastChild, spots);
  }
  $("layout").classList.toggle("many", lit.size > MANY);
}

function buttons(steps) {
  const stepButton = (step) =>
    h(
      `button.choice${isHinted(step) ? ".hinted" : ""}`,
      { onclick: () => pick(step), dir: "auto" },
      step.label,
    );
  const offerButton = (offer) =>
    h(
      `button.choice${offer === hinted ? ".hinted" : ""}`,
      { onclick: () => finish(offer), dir: "auto" },
      offer.steps.at(-1).label || offer.words,
    );
  return [
    ...candidates()
      .filter((offer) => offer.steps.length === picked.length)
      .map(offerButton),
    ...steps.filter(({ spot }) => spot === null).map(stepButton),
    picked.length > 0 && h("button", { onclick: back, id: "back", title: "Esc" }, "Back"),
  ];
}

function show() {
  const steps = nextSteps();
  light(steps);
  if (frame.phase !== "choose") return;
  $("prompt").textContent = picked.at(-1)?.then || frame.prompt || "What do you do?";
  fill($("buttons"), buttons(steps));
  fit(); // the buttons may have taken another row
  reveal();
  focusFirst();
}
