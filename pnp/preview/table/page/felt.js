// Draws the trays and their pieces. Elements are kept from frame to frame, so boards are painted once.

import { $, arrange, fill, h } from "/dom.js";

let kept = new Map();
let used = new Map();
const lastHeld = new Map(); // by tray: a group, whose room is kept free while the tray is empty
const spread = new Set(); // the piles that are being looked through

/** The element that had this key in the last frame, or a new one. Equal keys are told apart by order. */
function keep(name, make) {
  let key = name;
  for (let twin = 1; used.has(key); twin++) key = `${name}#${twin}`;
  const element = kept.get(key) ?? make();
  used.set((element.key = key), element);
  return element;
}

export const pictureUrl = (name, large) => `/table/picture/${name}.svg${large ? "?large" : ""}`;

/** Large enough to have text on it, and small enough to hold. */
export const isCard = ({ box: [, , width, height] }) => Math.min(width, height) >= 38 && width <= 90;

export function place(element, [x, y, width, height], group) {
  Object.assign(element.style, {
    left: `${(100 * x) / group.width}%`,
    top: `${(100 * y) / group.height}%`,
    width: `${(100 * width) / group.width}%`,
    height: `${(100 * height) / group.height}%`,
  });
  return element;
}

export function picture(sprite, large = false) {
  if (sprite.picture) return h("img", { src: pictureUrl(sprite.picture, large), alt: "", draggable: false });
  const blank = h(`span.blank${sprite.is_round ? ".round" : ""}${sprite.key ? "" : ".back"}`, {}, sprite.key);
  blank.style.setProperty(
    "--hue",
    [...sprite.key].reduce((hue, letter) => hue + 137 * letter.codePointAt(0), 0) % 360,
  );
  return blank;
}

function spriteElement(sprite, group, groupKey) {
  const element = keep(`${groupKey}/${sprite.picture || sprite.key}@${sprite.box}`, () =>
    place(h("button.piece", { tabIndex: -1 }, h("span.layer", {}, picture(sprite))), sprite.box, group),
  );
  element.sprite = sprite;
  element.ariaLabel = sprite.label;
  element.ariaHidden = !sprite.copies;
  element.firstChild.style.rotate = `${sprite.turn ?? 0}deg`;
  element.classList.toggle("faded", Boolean(sprite.faded));
  element.classList.toggle("on-corner", Boolean(sprite.on_corner));
  element.classList.toggle("board", sprite.box[2] > 120);
  if (sprite.badge) element.dataset.badge = sprite.badge;
  else delete element.dataset.badge;
  return element;
}

function sized(element, { width, height, sprites }) {
  const [, , baseWidth, baseHeight] = sprites[0].box;
  const sizes = { width, height, short: Math.min(baseWidth, baseHeight) };
  for (const [name, value] of Object.entries(sizes)) element.style.setProperty(`--${name}`, value);
  element.classList.toggle("card", isCard(sprites[0]) && Boolean(sprites[0].key));
  element.classList.toggle("face-down", isCard(sprites[0]) && !sprites[0].key);
  return element;
}

function groupElement(group, trayKey) {
  const [base] = group.sprites;
  const key = `${trayKey}/${base.component}:${base.key}:${group.width}x${group.height}`;
  const element = keep(key, () => sized(h("div.group", {}, h("div.pieces"), h("div.spots")), group));
  element.group = group;
  arrange(
    element.firstChild,
    group.sprites.map((sprite) => spriteElement(sprite, group, element.key)),
  );
  return element;
}

const factElements = (facts) =>
  facts.map(([label, value]) => h("span.fact", { dir: "auto" }, `${label} `, h("b", {}, value)));

const copiesIn = (group) => group.sprites.reduce((sum, { copies }) => sum + copies, 0);

/** A pile shows its top piece and its size. It is spread out when it is asked for, or has something lit. */
function shownGroups(tray, key) {
  const [top, second] = tray.groups;
  if (!tray.piled || !second || spread.has(key) || tray.groups.some(({ spots }) => spots.length))
    return tray.groups;
  const copies = tray.groups.reduce((sum, group) => sum + copiesIn(group), 0);
  const onTop = (sprite) => (sprite.copies ? { ...sprite, copies, badge: `${copies}` } : sprite);
  return [{ ...top, sprites: top.sprites.map(onTop) }];
}

function trayHeader(tray, key) {
  const toggle = () => {
    if (!spread.delete(key)) spread.add(key);
    $("layout").dispatchEvent(new Event("rearranged"));
  };
  return [
    tray.title && h("h3", { dir: "auto" }, tray.title),
    ...(tray.seat === null || tray.title ? factElements(tray.facts) : []),
    tray.piled &&
      tray.groups.length > 1 &&
      h("button.link", { onclick: toggle }, spread.has(key) ? "pile up" : "see all"),
  ];
}

function trayElement(tray) {
  const element = keep(`${tray.seat}:${tray.role}:${tray.title}`, () =>
    h(`section.tray.${tray.role}-tray`, {}, h("header"), h("div.items")),
  );
  fill(element.firstChild, trayHeader(tray, element.key));
  const groups = shownGroups(tray, element.key).map((group) => groupElement(group, element.key));
  if (groups.length && tray.title) lastHeld.set(element.key, tray.groups[0]);
  const room = lastHeld.get(element.key);
  arrange(element.lastChild, groups.length || !room ? groups : [sized(h("div.group.empty"), room)]);
  element.classList.toggle("piled", tray.piled && groups.length < 2);
  element.classList.toggle("only-facts", !element.lastChild.firstChild);
  element.hidden = !element.lastChild.firstChild && !element.querySelector(".fact");
  return element;
}

function seatElement(seat, frame) {
  const trays = frame.trays.filter((tray) => tray.seat === seat && tray.role !== "main");
  if (!trays.length) return null;
  const element = keep(`seat ${seat}`, () => h("section.seat", {}, h("header"), h("div.trays")));
  const facts = trays.flatMap((tray) => (tray.title ? [] : factElements(tray.facts)));
  element.firstChild.replaceChildren(h("h2", { dir: "auto" }, frame.seats[seat].name), ...facts);
  element.classList.toggle("moving", frame.mover === seat);
  arrange(element.lastChild, trays.map(trayElement));
  return element;
}

/** The seat that is drawn nearest and largest. */
function ownSeat({ viewer, seats, has_secrets: hasSecrets }) {
  const people = seats.flatMap(({ player }, seat) => (player === "you" ? [seat] : []));
  if (people.length === 1) return people[0];
  return hasSecrets ? viewer : null;
}

export function draw(frame) {
  [kept, used] = [used, new Map()];
  const own = ownSeat(frame);
  const others = frame.seats.map((_, step) => ((own ?? -1) + 1 + step) % frame.seats.length);
  const seats = (numbers) => numbers.map((seat) => seatElement(seat, frame)).filter(Boolean);
  const isShared = (tray) => tray.seat === null && tray.role !== "main";
  arrange($("main"), frame.trays.filter(({ role }) => role === "main").map(trayElement));
  arrange($("shared"), frame.trays.filter(isShared).map(trayElement));
  arrange($("own"), seats(own === null ? [] : [own]));
  arrange($("rivals"), seats(others.filter((seat) => seat !== own)));
}

export const pieces = () => [...$("layout").querySelectorAll(".piece")];
export const groups = () => [...$("layout").querySelectorAll(".group:not(.empty)")];
