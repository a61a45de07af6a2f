// The log, and its latest line, which is shown above the prompt.

import { $, fill, h } from "/dom.js";

export const CHANCE = -1;
const MOST_LINES_A_MOVE = 8;

let shown = [];

function words({ seat, text, times, secret }, seats) {
  const named = seat !== null && seat !== CHANCE;
  return [
    named && h("b", {}, `${seats[seat].name} `),
    named ? text : text.charAt(0).toUpperCase() + text.slice(1),
    times > 1 && ` (×${times})`,
    secret && h("i", {}, " (in secret)"),
  ];
}

function item(line, seats) {
  const number = line.number && h("span.number", {}, `${line.number}`);
  const events = (line.events ?? []).map((event) => h("span.event", {}, event));
  return h(
    line.heading ? "li.heading" : line.seat === CHANCE ? "li.chance" : "li",
    { dir: "auto" },
    number,
    words(line, seats),
    events,
  );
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
  showLatest(log, unchanged, seats);
  return log.slice(unchanged);
}

/** One move of a game with `play` rules may take several lines. */
function showLatest(log, unchanged, seats) {
  const news = log.slice(unchanged).filter(({ heading }) => !heading);
  const isOneMove = news.length <= MOST_LINES_A_MOVE && news.every(({ seat }) => seat === null);
  const latest = news.length && isOneMove ? news : log.filter(({ heading }) => !heading).slice(-1);
  const events = latest.flatMap((line) => line.events ?? []).map((event) => h("span.event", {}, event));
  fill(
    $("last"),
    latest.flatMap((line, index) => [index > 0 && ". ", ...words(line, seats)]),
    events,
  );
}

export function scrollToEnd() {
  $("log").scrollTop = $("log").scrollHeight;
}
