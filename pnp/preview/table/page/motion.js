// Shows what moved. Pieces have no ids, so each one that appears is paired with the likeliest that left.

import { $, h } from "/dom.js";
import { picture, pieces } from "./felt.js";

const MOST_AT_ONCE = 10; // copies that leave or join one pile
const MOST_FLIGHTS = 40;
const NEAR = 4; // pixels
const EASING = "cubic-bezier(0.3, 0, 0.2, 1)";

const running = [];

/** Where every piece is now. Take one before drawing a frame, and give it to `animate` afterwards. */
export function snapshot() {
  for (const animation of running.splice(0)) animation.finish();
  const entries = pieces()
    .filter(({ sprite }) => sprite.copies)
    .map((element) => [
      element.key,
      { element, sprite: element.sprite, box: element.getBoundingClientRect() },
    ]);
  return new Map(entries);
}

/** An entry for each copy that `more` has and `fewer` lacks. */
function surplus(more, fewer) {
  return [...more].flatMap(([key, entry]) => {
    const extra = entry.sprite.copies - (fewer.get(key)?.sprite.copies ?? 0);
    return Array.from({ length: Math.min(Math.max(extra, 0), MOST_AT_ONCE) }, () => ({ ...entry }));
  });
}

const apart = (one, other) => Math.hypot(one.box.x - other.box.x, one.box.y - other.box.y);

/** Infinity unless they could be the same piece. One that is known to be the same comes first. */
function unlikeness(from, to) {
  if (from.sprite.component !== to.sprite.component) return Infinity;
  if (from.sprite.key === to.sprite.key) return apart(from, to);
  return from.sprite.key && to.sprite.key ? Infinity : 1e5 + apart(from, to);
}

function pair(left, arrived) {
  const pairs = left
    .flatMap((from) => arrived.map((to) => ({ from, to, cost: unlikeness(from, to) })))
    .filter(({ cost }) => cost < Infinity)
    .sort((one, other) => one.cost - other.cost);
  return pairs.filter(({ from, to }) => !from.paired && !to.paired && (from.paired = to.paired = true));
}

function play(element, keyframes, options) {
  const animation = element.animate(keyframes, { easing: EASING, ...options });
  running.push(animation);
  return animation;
}

function ghost({ sprite, box }, keyframes, options) {
  const element = h("div.piece", {}, h("span.layer", {}, picture(sprite)));
  const size = { left: box.x, top: box.y, width: box.width, height: box.height };
  for (const [name, value] of Object.entries(size)) element.style[name] = `${value}px`;
  element.firstChild.style.rotate = `${sprite.turn ?? 0}deg`;
  $("flights").append(element);
  play(element, keyframes, { fill: "both", ...options }).onfinish = () => element.remove();
}

function fly({ from, to }, isNew, options) {
  const shift = `translate(${from.box.x - to.box.x}px, ${from.box.y - to.box.y}px)`;
  const transform = `${shift} scale(${from.box.width / to.box.width})`;
  ghost(to.sprite.key ? to : { ...to, sprite: from.sprite }, [{ transform }, { transform: "none" }], options);
  if (isNew) play(to.element, { opacity: [0, 0] }, { duration: options.duration + options.delay });
}

export function animate(before, duration) {
  if (!duration || !before.size) return;
  const after = snapshot();
  const [left, arrived] = [surplus(before, after), surplus(after, before)];
  const pairs = pair(left, arrived);
  const stayed = new Set(pairs.filter(({ from, to }) => apart(from, to) < NEAR).map(({ to }) => to.element));
  const flights = pairs.filter(({ from, to }) => apart(from, to) >= NEAR).slice(0, MOST_FLIGHTS);
  flights.forEach((flight, index) => {
    const isNew = !before.has(flight.to.element.key) && !stayed.has(flight.to.element);
    fly(flight, isNew, { duration, delay: (index * duration) / 3 / flights.length });
  });
  for (const { element } of arrived.filter(({ paired }) => !paired))
    play(element, { scale: [1.5, 1], opacity: [0, 1] }, { duration });
  for (const gone of left.filter(({ paired }) => !paired).slice(0, MOST_FLIGHTS))
    ghost(gone, { opacity: [1, 0], translate: ["0 0", "0 -18px"] }, { duration });
  slideAndRoll(before, after, duration);
}

function slideAndRoll(before, after, duration) {
  const rolls = (entries, { component }) =>
    [...entries.values()].reduce(
      (sum, { sprite }) => sum + (sprite.component === component) * (sprite.rolls ?? 0),
      0,
    );
  for (const [key, now] of after) {
    const was = before.get(key);
    if (now.sprite.rolls && rolls(after, now.sprite) > rolls(before, now.sprite))
      play(now.element, { rotate: ["-400deg", "0deg"], scale: [1.6, 1] }, { duration: 1.2 * duration });
    else if (was && apart(was, now) >= NEAR)
      play(
        now.element,
        { translate: [`${was.box.x - now.box.x}px ${was.box.y - now.box.y}px`, "0 0"] },
        { duration },
      );
  }
}
