// The log, and the line of it that stands above the prompt.

import { $, fill, h } from "/dom.js";

export const CHANCE = -1;

let shown = [];

function words({ seat, text, times, secret }, seats) {
  const named = seat !== null && seat !== CHANCE;
  return [
    named && h("b", {}, `${seats[seat].name} `),
    named ? text : text[0].toUpperCase() + text.slice(1),
    times > 1 && ` (×${times})`,
    secret && h("i", {}, " (in secret)"),
  ];
}

function item(line, seats) {
  const number = line.number && h("span.number", {}, `${line.number}`);
  const events = (line.events ?? []).map((event) => h("span.event", {}, event));
  return h(line.seat === CHANCE ? "li.chance" : "li", { dir: "auto" }, number, words(line, seats), events);
}

/** Returns the lines that are new. */
export function update({ log, seats }) {
  const list = $("log");
  const names = seats.map(({ name }) => name);
  const lines = log.map((line) => JSON.stringify([line, names[line.seat]]));
  const changed = lines.findIndex((line, at) => line !== shown[at]);
  const unchanged = changed < 0 ? lines.length : changed;
  const following = list.scrollTop + list.clientHeight >= list.scrollHeight - 40;
  while (list.children.length > unchanged) list.lastChild.remove();
  list.append(...log.slice(unchanged).map((line) => item(line, seats)));
  if (following) scrollToEnd();
  shown = lines;
  const last = log.at(-1);
  fill($("last"), last && words(last, seats), last?.events && h("span.event", {}, last.events.join("; ")));
  return log.slice(unchanged);
}

export function scrollToEnd() {
  $("log").scrollTop = $("log").scrollHeight;
}
