// Chooses where the trays go and how large the pieces are, so that the whole table is in view if it can be.

import { $ } from "/dom.js";

// Scales are pixels to the millimetre.
const SMALLEST = 1.15;
const LARGEST = 3.8;
const LARGEST_BESIDE = 2.6;
const ON_A_PHONE = 1.45;
const COMFORTABLE = 2;
const ROOMY_SIDE = 1.3;
const PHONE_WIDTH = 640;
const NARROWEST_SIDE = 310;
const WIDEST_CARD = 90; // millimetres
const GAP = 14;
const ZOOM_STEP = 1.2;

const layout = $("layout");
let fitted = "";
let atLimit = false;

const set = (name, value) => layout.style.setProperty(`--${name}`, value);

function setLargest(names, most, fits) {
  const passes = (scale) => {
    for (const name of names) set(name, scale);
    return fits();
  };
  if (passes(most)) return most;
  let [low, high] = [SMALLEST, most];
  for (let tries = 0; tries < 6; tries++) {
    const middle = (low + high) / 2;
    if (passes(middle)) low = middle;
    else high = middle;
  }
  passes(low);
  return low;
}

function room() {
  const { clientWidth, clientHeight } = $("felt");
  const padding = 2 * parseFloat(getComputedStyle($("felt")).paddingLeft);
  return { width: clientWidth - padding, height: clientHeight - padding };
}

const boards = () => [...$("main").querySelectorAll(".group:not(.empty)")].map(({ group }) => group);
const widestBoard = () => Math.max(1, ...boards().map(({ width }) => width));

function arrangeAs(mode, mainWidth, sideWidth) {
  layout.dataset.mode = mode;
  set("main-room", `${mainWidth}px`);
  set("side-room", `${sideWidth}px`);
}

/** Each of these lays the table out one way, and returns the scale of its boards. */
function stacked({ width, height }) {
  arrangeAs("stacked", width, width);
  const scale = setLargest(["main", "side"], LARGEST, () => layout.offsetHeight <= height);
  atLimit = scale === SMALLEST;
  return layout.offsetHeight > height ? 0 : Math.min(scale, width / widestBoard());
}

function beside({ width, height }) {
  const most = width - NARROWEST_SIDE - GAP;
  arrangeAs("beside", most, NARROWEST_SIDE);
  const tallest = setLargest(["main"], LARGEST, () => $("main").offsetHeight <= height);
  const largest = Math.min(tallest, most / widestBoard());
  const sideFits = () => $("around").scrollHeight <= height;
  // The board gives up a little of its size if that lets all the rest be seen.
  for (const share of [1, 0.85, 0.7]) {
    set("main", Math.max(share * largest, Math.min(largest, COMFORTABLE)));
    set("side-room", `${width - $("main").offsetWidth - GAP}px`);
    set("side", ROOMY_SIDE);
    if (sideFits()) break;
  }
  atLimit = setLargest(["side"], LARGEST_BESIDE, sideFits) === SMALLEST;
  return largest;
}

function phone({ width }) {
  arrangeAs("phone", width, width);
  set("main", boards().length > 1 ? COMFORTABLE : LARGEST);
  set("side", ON_A_PHONE);
  atLimit = true;
}

function refit(space) {
  set("zoom", 1);
  set("felt-height", `${space.height}px`);
  layout.classList.toggle("has-board", $("main").childElementCount > 0);
  if (space.width < PHONE_WIDTH) phone(space);
  else if (!boards().length || beside(space) < 0.95 * stacked(space)) stacked(space);
  else beside(space);
  set("zoom", ZOOM_STEP ** $("zoom").value);
}

/** Pieces keep their size while they fit, so that the table does not pulse as hands grow and shrink. */
export function fit() {
  const space = room();
  const shape = boards().flatMap(({ width, height }) => (width > WIDEST_CARD ? [width, height] : []));
  const now = JSON.stringify([$("felt").offsetWidth, innerHeight, $("zoom").value, shape]);
  const tooTall = !atLimit && Math.max(layout.offsetHeight, $("around").scrollHeight) > space.height + 1;
  const overflows = $("zoom").value === "0" && (tooTall || layout.offsetWidth > space.width + 1);
  if (now !== fitted || overflows) refit(space);
  fitted = now;
}

export function fitAfresh() {
  fitted = "";
  fit();
}
