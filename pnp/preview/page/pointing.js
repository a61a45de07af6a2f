// In the large view, names the element under the pointer and shows the pointer's place in millimetres.

import { $, ask, fill, h } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";
const NEAR_A_LINE = 0.8; // millimetres, so that a hairline can be pointed at

const stage = $("viewer-stage");
const picture = $("viewer-picture");
const readout = $("viewer-pointer");
const overlay = document.createElementNS(SVG, "svg");
const outline = document.createElementNS(SVG, "polygon");
const tester = document.createElement("canvas").getContext("2d");
let face = null; // the server's map of the face that is shown
let withBleed = false;
let pointer = null;
let requests = 0;

overlay.id = "viewer-outline";
overlay.append(outline);
stage.append(overlay);

/** `shown` is {picture, lines} for a face, and undefined for a page. */
export async function follow(shown) {
  const request = ++requests;
  if (shown?.picture !== face?.picture) face = null;
  withBleed = Boolean(shown?.lines);
  update();
  if (!shown) return;
  // Asked for even if the picture is the same, as an edit may have moved its lines in the file.
  const map = await ask(`/elements/${shown.picture}`).then(
    (response) => response.json(),
    () => null, // the picture is out of date too, and both are asked for again
  );
  if (request !== requests) return;
  face = map && { ...map, picture: shown.picture };
  update();
}

/** Where the face's top left corner is in the window, and how many pixels a millimetre takes. */
function placement() {
  const box = picture.getBoundingClientRect();
  const padding = 2 * parseFloat(getComputedStyle(picture).paddingLeft);
  const margin = withBleed ? 2 * face.bleed : 0;
  const scale = Math.min(
    (box.width - padding) / (face.width + margin),
    (box.height - padding) / (face.height + margin),
  );
  return {
    left: box.left + (box.width - face.width * scale) / 2,
    top: box.top + (box.height - face.height * scale) / 2,
    scale,
  };
}

function inks(target, x, y) {
  target.path ??= new Path2D(target.ink);
  tester.lineWidth = target.stroke_width + NEAR_A_LINE;
  return target.filled ? tester.isPointInPath(target.path, x, y) : tester.isPointInStroke(target.path, x, y);
}

function encloses(target, x, y) {
  target.frame ??= new Path2D(`M${target.corners.join("L")}Z`);
  return tester.isPointInPath(target.frame, x, y);
}

const size = ({ box }) => box[2] * box[3];

/** The topmost element that prints here, unless an empty part of a smaller box lies over it. */
function targetAt(x, y) {
  let smallest = null;
  for (const target of [...face.targets].reverse()) {
    const smaller = smallest && size(smallest) < size(target);
    if (inks(target, x, y)) return smaller ? smallest : target;
    if (!smaller && target.filled && encloses(target, x, y)) smallest = target;
  }
  return smallest;
}

function update() {
  const place = face && pointer && placement();
  const x = place && (pointer.clientX - place.left) / place.scale;
  const y = place && (pointer.clientY - place.top) / place.scale;
  const isOver = place && Math.min(x, y, face.width - x, face.height - y) >= -face.bleed;
  const target = isOver && targetAt(x, y);
  readout.hidden = !isOver;
  outline.removeAttribute("points");
  if (!isOver) return;
  fill(
    readout,
    h("span.place", {}, `x ${x.toFixed(1)}, y ${y.toFixed(1)} mm`),
    target && h("strong", { dir: "auto" }, target.name),
    target && h("code", {}, `box: [${target.box.join(", ")}]`),
    target && h("span.where", {}, target.where),
  );
  if (!target) return;
  const origin = overlay.getBoundingClientRect();
  const points = target.corners.map(([across, down]) => [
    place.left - origin.left + across * place.scale,
    place.top - origin.top + down * place.scale,
  ]);
  outline.setAttribute("points", points.join(" "));
}

function point(event) {
  pointer = event;
  update();
}

stage.addEventListener("pointermove", point);
stage.addEventListener("click", point); // a tap, or a zoom
stage.addEventListener("pointerleave", (event) => event.pointerType === "touch" || point(null));
stage.addEventListener("scroll", update);
