// What surrounds the table: the scores, whose turn it is, the hand-over, the ending and the side panel.

import { $, fill, h } from "/dom.js";
import { notice } from "/notices.js";
import { CHANCE, scrollToEnd } from "./log.js";

const TOAST_MS = 6000;

let side = null; // "log", "rules" or nothing
let isRulebookStale = true;
let toastTimer = null;

export function toast(text) {
  fill($("toast"), text).hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => ($("toast").hidden = true), TOAST_MS);
}

export function showSide(name) {
  side = name;
  $("side").hidden = !name;
  $("side").dataset.shows = name;
  for (const each of ["log", "rules"]) $(`show-${each}`).ariaPressed = each === name;
  $("log").hidden = name !== "log";
  $("rulebook").hidden = name !== "rules";
  if (name === "rules" && isRulebookStale) {
    $("rulebook").src = "/table/rulebook.html";
    isRulebookStale = false;
  }
  scrollToEnd();
}

/** After the files have changed. It is fetched only once it is looked at, since it takes time to make. */
export function updateRulebook({ rulebook }) {
  $("show-rules").hidden = !rulebook;
  isRulebookStale = true;
  if (side === "rules") showSide(rulebook ? side : null);
}

export const toggleSide = (name) => showSide(side === name ? null : name);

const people = ({ seats }) => seats.filter(({ player }) => player === "you").length;

function scoreItem({ name, player, score, won }, seat, frame) {
  const who = player !== "you" ? [h("span.kind", {}, `${player} `), "bot"] : people(frame) === 1 && "you";
  const label = h("span", {}, h("bdi", {}, name), who && h("small", {}, who));
  return h(`li${frame.mover === seat ? ".moving" : ""}${won ? ".won" : ""}`, {}, label, h("b", {}, score));
}

function turnWords(frame) {
  const { phase, mover, seats, designer } = frame;
  if (phase === "over") return frame.ending[0].replace(/[^!]$/, "$&.");
  if (phase === "empty") return "There is no game to play.";
  if (phase === "paused") return designer ? `Move ${designer.move} of ${designer.moves}.` : "Paused.";
  if (mover === CHANCE) return "Chance…";
  const { name, player } = seats[mover];
  return player === "you" && people(frame) === 1 ? "Your turn." : `${name}’s turn.`;
}

function showEnding({ ending, seats, problems }, again) {
  $("ending").hidden = !ending || problems.length > 0;
  if (!ending) return;
  const ranked = seats.toSorted((one, other) => other.won - one.won || other.score - one.score);
  const row = ({ name, score, won }) => h(won ? "li.won" : "li", {}, h("bdi", {}, name), h("b", {}, score));
  const close = h("button", { onclick: () => ($("ending").hidden = true) }, "Look at the table");
  fill(
    $("ending"),
    h("h2", { id: "ending-title", dir: "auto" }, ending[0]),
    h("p", {}, ending[1]),
    h("ol", {}, ranked.map(row)),
    h("div.row", {}, h("button.primary", { onclick: again }, "Play again"), close),
  );
}

function showDesigner({ designer, phase, ...frame }) {
  $("open-hands").checked = Boolean(designer);
  $("open-hands").disabled = !people(frame);
  $("step").hidden = !designer;
  $("transport").hidden = !designer || people(frame) > 0;
  if (!designer) return;
  const { seed, move, moves, step } = designer;
  const running = step && notice(step.finding, { excerpt: step.excerpt });
  fill($("step"), h("h2", {}, "The rule that is running"), running, h("p", {}, `Move ${move}, seed ${seed}`));
  Object.assign($("position"), { max: moves, value: move });
  $("pause").textContent = phase === "wait" ? "Pause" : "Play";
  $("pause").disabled = phase === "over";
  $("step-back").disabled = move === 0;
  $("step-on").disabled = move === moves;
}

export function update(frame, again) {
  const { phase, seats, mover, problems } = frame;
  document.title = `${frame.title} · pnp play`;
  document.body.dataset.phase = phase;
  document.body.classList.toggle(
    "no-scene",
    !frame.trays.length && frame.log.length + frame.offers.length > 0,
  );
  $("title").textContent = frame.title;
  $("status").textContent = frame.status;
  fill(
    $("scores"),
    seats.map((seat, number) => scoreItem(seat, number, frame)),
  );
  $("turn").textContent = turnWords(frame);
  $("prompt").textContent = frame.breakage || (frame.ending?.[1] ?? "");
  $("undo").disabled = !frame.can_undo;
  $("new-game").disabled = $("save").disabled = phase === "empty";
  $("hint").disabled = phase !== "choose";
  $("handover").hidden = phase !== "handover";
  if (phase === "handover") {
    $("next-player").textContent = seats[mover].name;
    $("sit").textContent = `I am ${seats[mover].name}`;
  }
  fill(
    $("problems"),
    problems.map(({ finding, excerpt }) => notice(finding, { excerpt })),
  ).hidden = !problems.length;
  fill($("remark"), frame.remark).hidden = !frame.remark;
  showEnding(frame, again);
  showDesigner(frame);
}
