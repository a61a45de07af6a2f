// Draws the trays and their pieces. Elements are kept from frame to frame, so boards are painted once.

import { $, arrange, h } from "/dom.js";

let kept = new Map();
let used = new Map();
const largest = new Map(); // by tray: the size to keep free when it is empty

/** The element that had this key in the last frame, or a new one. Equal keys are told apart by order. */
function keep(name, make) {
  let key = name;
  for (let twin = 1; used.has(key); twin++) key = `${name}#${twin}`;
  const element = kept.get(key) ?? make();
  used.set((element.key = key), element);
  return element;
}

export const pictureUrl = (name, large) => `/table/picture/${name}.svg${large ? "?large" : ""}`;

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
  return h(`span.blank${sprite.is_round ? ".round" : ""}${sprite.key ? "" : ".back"}`, {}, sprite.key);
}

function spriteElement(sprite, group, groupKey) {
  const element = keep(`${groupKey}/${sprite.picture || sprite.key}@${sprite.box}`, () =>
    place(h("button.piece", { tabIndex: -1 }, picture(sprite)), sprite.box, group),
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

function trayElement(tray) {
  const element = keep(`${tray.seat}:${tray.role}:${tray.title}`, () =>
    h(`section.tray.${tray.role}-tray`, {}, h("header"), h("div.items")),
  );
  const facts = tray.seat === null || tray.title ? factElements(tray.facts) : [];
  element.firstChild.replaceChildren(...(tray.title ? [h("h3", { dir: "auto" }, tray.title)] : []), ...facts);
  const groups = tray.groups.map((group) => groupElement(group, element.key));
  if (groups.length) largest.set(element.key, tray.groups[0]);
  const room = largest.get(element.key);
  const empty = room ? sized(h("div.group.empty"), room) : h("div.empty.unused");
  arrange(element.lastChild, groups.length ? groups : tray.title && !tray.facts.length ? [empty] : []);
  return element;
}

function seatElement(seat, frame) {
  const trays = frame.trays.filter((tray) => tray.seat === seat && tray.role !== "main");
  if (!trays.length) return null;
  const element = keep(`seat ${seat}`, () => h("section.seat", {}, h("header"), h("div.trays")));
  const facts = trays.flatMap((tray) => (tray.title ? [] : factElements(tray.facts)));
  element.firstChild.replaceChildren(h("h2", { dir: "auto" }, frame.seats[seat].name), ...facts);
  element.classList.toggle("moving", frame.mover === seat);
  arrange(element.lastChild, trays.filter((tray) => tray.title || tray.groups.length).map(trayElement));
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
