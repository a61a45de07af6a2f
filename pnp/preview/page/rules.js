// Trying rule values. The server holds what is being tried, so every open page shows the same game.

import { $, arrange, ask, fill, h } from "./dom.js";

const TYPING_MS = 350;
const WHOLE_NUMBER = /^-?\d{1,9}$/;

let rows = new Map();
let tried = {};
let timer = null;
let sending = Promise.resolve();
let unsent = 0;

const spaced = (name) => name.replaceAll("_", " ");
const isTruth = (text) => text === "true" || text === "false";

function send() {
  clearTimeout(timer);
  timer = null;
  const edited = [...rows.values()].filter(({ rule, input }) => input.value.trim() !== rule.value && input.value.trim() !== "");
  const body = JSON.stringify(Object.fromEntries(edited.map(({ rule, input }) => [rule.path, input.value])));
  unsent += 1;
  sending = sending
    .then(() => ask("/rules", { method: "POST", headers: { "Content-Type": "application/json" }, body }))
    .then(() => refuse(""), (problem) => refuse(problem.message))
    .finally(() => (unsent -= 1));
}

function refuse(message) {
  $("rule-error").textContent = message;
  $("rule-error").hidden = !message;
  $("trial").hidden = !message && !Object.keys(tried).length;
}

function sendSoon() {
  clearTimeout(timer);
  timer = setTimeout(send, TYPING_MS);
}

function newRow(path) {
  const input = h("input", { name: path, type: "text", autocomplete: "off", spellcheck: false, oninput: sendSoon });
  const set = (text) => {
    input.value = text;
    send();
  };
  const step = (by) => WHOLE_NUMBER.test(input.value) && set(String(+input.value + by));
  const row = { input, origin: h("button.origin", { onclick: () => set(row.rule.value) }) };
  const name = path.split(".").slice(1).map(spaced).join(" › ");
  input.ariaLabel = name;
  input.onkeydown = (event) => {
    const act = { Enter: send, ArrowUp: () => step(1), ArrowDown: () => step(-1) }[event.key];
    if (!act) return;
    event.preventDefault();
    act();
  };
  input.onblur = () => input.value.trim() || set(row.rule.value);
  const button = (sign, by, ariaLabel) => h("button.step", { tabIndex: -1, ariaLabel, onclick: () => step(by) }, sign);
  const other = h("button.other", { ariaLabel: `Switch ${name}`, onclick: () => set(String(input.value !== "true")) }, "⇄");
  row.box = h("div.rule", {}, h("div.name", {}, h("bdi", {}, name), row.origin), h("div.field", {}, button("−", -1, "Less"), input, button("+", 1, "More"), other));
  return row;
}

function showRow(row, rule) {
  const trying = Object.hasOwn(tried, rule.path);
  const wanted = trying ? tried[rule.path] : rule.value;
  // A value is put in only when the server's has moved, so as not to undo what is being typed.
  if (wanted !== row.wanted && !(document.activeElement === row.input && timer) && unsent < 2) row.input.value = wanted;
  Object.assign(row, { rule, wanted });
  row.box.title = `${rule.path}, at ${rule.where}${rule.written === rule.value ? "" : `: ${rule.written}`}`;
  row.box.dataset.kind = WHOLE_NUMBER.test(rule.value) ? "number" : isTruth(rule.value) ? "truth" : "text";
  row.box.classList.toggle("trying", trying);
  row.origin.hidden = !trying;
  row.origin.textContent = `↺ back to ${rule.written}`;
}

export function update(state) {
  ({ tried } = state);
  rows = new Map(state.rules.map(({ path }) => [path, rows.get(path) ?? newRow(path)]));
  for (const rule of state.rules) showRow(rows.get(rule.path), rule);
  if (rows.size) arrange($("rule-list"), [...rows.values()].map((row) => row.box));
  else fill($("rule-list"), h("p.aside", {}, "Values under ", h("code", {}, "rules:"), ` in ${state.file} appear here.`));
  const count = Object.keys(tried).length;
  $("tried-count").hidden = $("trial-command").hidden = $("copy").hidden = !count;
  $("tried-count").textContent = count;
  $("trial").hidden = !count && $("rule-error").hidden;
  $("command").textContent = state.command.slice(0, state.command.length - state.set.length);
  $("set").textContent = state.set;
}

export function toggle() {
  const opening = $("rules").hidden;
  $("rules").hidden = !opening;
  $("rules-button").ariaExpanded = opening;
  (opening ? $("close-rules") : $("rules-button")).focus();
}

$("rules-button").onclick = $("close-rules").onclick = toggle;
$("rules").onkeydown = (event) => {
  if (event.key === "Escape") toggle();
};
$("reset-rules").onclick = () => {
  for (const { input, rule } of rows.values()) input.value = rule.value;
  send();
};
$("copy").onclick = async () => {
  const command = $("set").parentElement;
  getSelection().selectAllChildren(command);
  await navigator.clipboard.writeText(command.textContent);
  $("copy").textContent = "Copied";
  setTimeout(() => ($("copy").textContent = "Copy the command"), 1500);
};
