// Trying rule values. The server holds what is being tried, so every open page shows the same game.

import { $, arrange, ask, fill, h } from "./dom.js";

const TYPING_MS = 350;
const WHOLE_NUMBER = /^-?\d{1,9}$/;

let rows = new Map();
let tried = {};
let timer = null;
let sending = Promise.resolve();
const typed = new Map(); // by path: what the server has not yet taken

const spaced = (name) => name.replaceAll("_", " ");
const isTruth = (text) => text === "true" || text === "false";

async function post() {
  const sent = new Map(typed);
  const differs = ([path, text]) => text !== "" && rows.has(path) && text !== rows.get(path).rule.value;
  const wanted = Object.fromEntries([...new Map([...Object.entries(tried), ...sent])].filter(differs));
  try {
    await ask("/rules", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(wanted),
    });
  } catch (problem) {
    return refuse(problem.message);
  }
  tried = wanted;
  for (const [path, text] of sent) if (typed.get(path) === text) typed.delete(path);
  refuse("");
}

function send() {
  clearTimeout(timer);
  sending = sending.then(() => typed.size && post());
}

function refuse(message) {
  $("rule-error").textContent = message;
  $("rule-error").hidden = !message;
  $("trial").hidden = !message && !Object.keys(tried).length;
}

function newRow(path) {
  const input = h("input", { name: path, type: "text", autocomplete: "off", spellcheck: false });
  input.oninput = () => {
    typed.set(path, input.value.trim());
    clearTimeout(timer);
    if (input.value.trim()) timer = setTimeout(send, TYPING_MS);
  };
  const set = (text) => {
    typed.set(path, (input.value = text));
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
  const button = (sign, by, ariaLabel) =>
    h("button.step", { tabIndex: -1, ariaLabel, onclick: () => step(by) }, sign);
  const other = h(
    "button.other",
    { ariaLabel: `Switch ${name}`, onclick: () => set(String(input.value !== "true")) },
    "⇄",
  );
  row.box = h(
    "div.rule",
    {},
    h("div.name", {}, h("bdi", {}, name), row.origin),
    h("div.field", {}, button("−", -1, "Less"), input, button("+", 1, "More"), other),
  );
  return row;
}

function showRow(row, rule) {
  const trying = Object.hasOwn(tried, rule.path);
  const wanted = trying ? tried[rule.path] : rule.value;
  if (!typed.has(rule.path) && row.input.value.trim() !== wanted) row.input.value = wanted;
  row.rule = rule;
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
  if (rows.size)
    arrange(
      $("rule-list"),
      [...rows.values()].map((row) => row.box),
    );
  else
    fill(
      $("rule-list"),
      h("p.aside", {}, "Values under ", h("code", {}, "rules:"), ` in ${state.file} appear here.`),
    );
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
  for (const { input, rule } of rows.values()) typed.set(rule.path, (input.value = rule.value));
  send();
};
$("copy").onclick = async () => {
  const command = $("set").parentElement;
  getSelection().selectAllChildren(command);
  await navigator.clipboard.writeText(command.textContent);
  $("copy").textContent = "Copied";
  setTimeout(() => ($("copy").textContent = "Copy the command"), 1500);
};
