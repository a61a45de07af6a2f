// The New game dialog: who sits where, or a saved game.

import { $, fill, h } from "/dom.js";
import { focusFirst } from "./focus.js";
import { begin, options } from "./server.js";

const option = (value, text = value) => h("option", { value }, `${text}`);
const seated = () => [...$("seat-list").querySelectorAll("select")].map(({ value }) => value);

function listSeats(names, players) {
  const bot = players.findLast((name) => name !== "you") ?? names[1];
  const row = (_, seat) => {
    const choices = names.map((name) => option(name, name === "you" ? "A person" : `Bot: ${name}`));
    const select = h("select", {}, choices);
    select.value = players[seat] ?? bot;
    return h("label", {}, `Seat ${seat + 1} `, select);
  };
  fill($("seat-list"), Array.from({ length: $("seat-count").value }, row));
}

async function attempt(command, details) {
  try {
    await begin(command, details);
    $("setup").close();
  } catch (problem) {
    refuse(problem.message);
  }
}

function refuse(reason) {
  fill($("setup-error"), reason).hidden = false;
}

export async function open({ seats }) {
  const { seats: counts, players: names, saved } = await options();
  fill(
    $("seat-count"),
    counts.map((count) => option(count)),
  ).value = seats.length;
  $("seat-count").onchange = () => listSeats(names, seated());
  listSeats(
    names,
    seats.map(({ player }) => player),
  );
  const savedButton = (name) =>
    h("button", { onclick: () => attempt("load", { name }) }, name.replace(/\.json$/, ""));
  fill($("saved-list"), saved.map(savedButton));
  $("saved").hidden = !saved.length;
  $("setup-error").hidden = true;
  $("setup").showModal();
}

$("start").onclick = () => {
  const seed = $("seed").value.trim();
  if (/^(-?\d{1,15})?$/.test(seed)) attempt("new", { players: seated(), seed: seed ? +seed : null });
  else refuse("A seed is a whole number.");
};
$("setup").onclose = focusFirst;
$("cancel").onclick = () => $("setup").close();
