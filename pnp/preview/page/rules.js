// Trying rule values. The server holds what is being tried, so every open page shows the same game.

import { $, arrange, ask, fill, h } from "./dom.js";

const TYPING_MS = 350;
const WHOLE_NUMBER = /^-?\d{1,9}$/;

let rows = new Map();
let tried = {};
let shownTried = {}; // as the server last reported them
let inUse = {}; // the tried values of the game that is shown: fewer, if one of them breaks it
let timer = null;
let sending = Promise.resolve();
let onChange = () => {};
const typed = new Map(); // by path: what the server has not taken
const refused = new Map(); // by path: why not

const spaced = (name) => name.replaceAll("_", " ");
const isTruth = (text) => text === "true" || text === "false";

/** Several values go together, so that the game is read once. If that is refused, they go one by one. */
async function post(sent) {
  const differs = ([path, text]) => text !== "" && rows.has(path) && text !== rows.get(path).rule.value;
  const wanted = Object.fromEntries([...new Map([...Object.entries(tried), ...sent])].filter(differs));
  try {
    await ask("/rules", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(wanted),
    });
  } catch (problem) {
    if (sent.length > 1) for (const one of sent) await post([one]);
    else refused.set(sent[0][0], problem instanceof TypeError ? "the preview has stopped" : problem.message);
    return;
  }
  tried = wanted;
  for (const [path, text] of sent) {
    refused.delete(path);
    if (typed.get(path) === text) typed.delete(path);
  }
}

/** Resolves once the server has taken or refused all that has been typed. */
export function send() {
  clearTimeout(timer);
  sending = sending.then(async () => {
    if (typed.size) await post([...typed]);
    showRows();
  });
  return sending;
}

export const hasRefused = () => refused.size > 0;
export const isWaiting = () => typed.size > 0;
export const whenChanged = (listener) => (onChange = listener);

function newRow(path) {
  const input = h("input", { name: path, type: "text", autocomplete: "off", spellcheck: false });
  input.oninput = () => {
    typed.set(path, input.value.trim());
    clearTimeout(timer);
    if (input.value.trim()) timer = setTimeout(send, TYPING_MS);
    onChange();
  };
  const set = (text) => {
    typed.set(path, (input.value = text));
    send();
  };
  const step = (by) => WHOLE_NUMBER.test(input.value) && set(String(+input.value + by));
  const row = { input, origin: h("button.origin", { onclick: () => set(row.rule.value) }) };
  row.refusal = h("p.refused", { role: "alert", hidden: true });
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
    row.refusal,
  );
  return row;
}

function whyNotInUse(path) {
  if (refused.has(path)) return refused.get(path).replace(`${path}: `, "");
  return !typed.has(path) && shownTried[path] !== inUse[path] ? "the game cannot be read with it" : "";
}

function showRow(row) {
  const { rule } = row;
  const trying = Object.hasOwn(tried, rule.path);
  const wanted = trying ? tried[rule.path] : rule.value;
  if (!typed.has(rule.path) && row.input.value.trim() !== wanted) row.input.value = wanted;
  row.box.title = `${rule.path}, at ${rule.where}${rule.written === rule.value ? "" : `: ${rule.written}`}`;
  row.box.dataset.kind = WHOLE_NUMBER.test(rule.value) ? "number" : isTruth(rule.value) ? "truth" : "text";
  row.box.classList.toggle("trying", trying);
  row.origin.hidden = !trying && !refused.has(rule.path);
  row.origin.textContent = `↺ back to ${rule.written}`;
  const reason = whyNotInUse(rule.path);
  row.input.ariaInvalid = Boolean(reason);
  row.refusal.hidden = !reason;
  row.refusal.textContent = `Not in use: ${reason}. The kit has ${inUse[rule.path] ?? rule.value}.`;
}

function showRows() {
  rows.forEach(showRow);
  $("trial").hidden = !Object.keys(tried).length && !refused.size;
  onChange();
}

export function update(state) {
  ({ tried, tried: shownTried, in_use: inUse } = state);
  rows = new Map(
    state.rules.map((rule) => [rule.path, Object.assign(rows.get(rule.path) ?? newRow(rule.path), { rule })]),
  );
  for (const gone of [...typed.keys()].filter((path) => !rows.has(path))) {
    typed.delete(gone);
    refused.delete(gone);
  }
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
  $("command").textContent = state.command.slice(0, state.command.length - state.set.length);
  $("set").textContent = state.set;
  showRows();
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
