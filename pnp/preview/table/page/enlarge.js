// A closer look at any piece: under a resting mouse, or filling the window.

import { $, fill, h } from "/dom.js";
import { isCard, picture } from "./felt.js";
import { focusFirst } from "./focus.js";

const REST_MS = 450;
const LOUPE = { scale: 4.6, longest: 430, worthwhile: 1.35, smallestPiece: 28 };
const READABLE = 3; // pixels to the millimetre

let timer = null;

const pieceAt = ({ clientX, clientY }) =>
  document.elementsFromPoint(clientX, clientY).find((element) => element.sprite);

function sizedPicture({ sprite }, scale) {
  const element = h("div.close-up", {}, picture(sprite, true));
  element.style.width = `${sprite.box[2] * scale}px`;
  element.style.height = `${sprite.box[3] * scale}px`;
  return element;
}

/** `choice` is a button's label and what it does, for a piece that can be picked. */
export function enlarge(piece, choice = null) {
  hideLoupe();
  const [, , width, height] = piece.sprite.box;
  const fitting = Math.min((innerWidth - 32) / width, (innerHeight - 140) / height, 14);
  const buttons = choice && [
    h("button.primary", { onclick: choice.act }, choice.label),
    " ",
    h("button", {}, "Cancel"),
  ];
  // A board's small print needs more than a phone's width, so there it scrolls.
  fill(
    $("enlarged"),
    sizedPicture(piece, Math.max(fitting, 3)),
    h("p", { dir: "auto" }, choice ? buttons : piece.sprite.label),
  );
  $("enlarged").showModal();
}

/** A finger cannot hover, so a card that is too small to read is shown large before it is picked. */
export function readFirst(event, choice) {
  const piece = event.pointerType === "touch" && pieceAt(event);
  if (!piece?.sprite?.key || !isCard(piece.sprite) || piece.offsetWidth / piece.sprite.box[2] >= READABLE)
    return false;
  enlarge(piece, choice);
  return true;
}

export function setLooking(on) {
  document.body.classList.toggle("looking", on);
  $("look").ariaPressed = on;
  focusFirst();
}

export const isLooking = () => document.body.classList.contains("looking");

function showLoupe(piece) {
  const [, , width, height] = piece.sprite.box;
  const box = piece.getBoundingClientRect();
  const scale = Math.min(LOUPE.scale, LOUPE.longest / Math.max(width, height));
  const hasText = piece.sprite.key && Math.min(width, height) >= LOUPE.smallestPiece;
  if (!piece.isConnected || !hasText || scale * width < LOUPE.worthwhile * box.width) return;
  const left = box.right + 12 + width * scale < innerWidth ? box.right + 12 : box.left - 12 - width * scale;
  const top = Math.min(box.top + (box.height - height * scale) / 2, innerHeight - height * scale - 8);
  Object.assign($("loupe").style, { left: `${Math.max(left, 8)}px`, top: `${Math.max(top, 8)}px` });
  fill($("loupe"), sizedPicture(piece, scale)).hidden = false;
}

export function hideLoupe() {
  clearTimeout(timer);
  $("loupe").hidden = true;
}

$("felt").addEventListener("pointermove", (event) => {
  hideLoupe();
  if (event.pointerType !== "mouse") return;
  timer = setTimeout(() => {
    const piece = pieceAt(event);
    if (piece && !piece.matches(".board")) showLoupe(piece);
  }, REST_MS);
});
$("felt").addEventListener("pointerleave", hideLoupe);
$("felt").addEventListener("contextmenu", (event) => {
  const piece = pieceAt(event);
  if (!piece) return;
  event.preventDefault();
  enlarge(piece);
});
$("enlarged").onclick = () => $("enlarged").close();
$("look").onclick = () => setLooking(!isLooking());
