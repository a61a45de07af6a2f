// Follows the server's state, and holds the tabs, the zoom and the keys.

import * as address from "./address.js";
import { Book } from "./books.js";
import { $, ask, fill, h, plural } from "./dom.js";
import * as findings from "./findings.js";
import * as pieces from "./pieces.js";
import * as play from "./play.js";
import * as pull from "./pull.js";
import * as rules from "./rules.js";
import * as viewer from "./viewer.js";

const RETRY_MS = 1000;
const NEWS_MS = 8000;
const ZOOM_STEP = 1.18;
const STAGES = { checking: "Checking…", playing: "Playing a few games…", ready: "Up to date" };

const views = {
  pieces,
  sheets: new Book("sheets"),
  rulebook: new Book("rulebook"),
  findings: { scroller: $("findings").firstElementChild },
  play,
};
const tabs = Object.keys(views);
const scrolls = {};
const zooms = {};
let tab = null;
let state = null;
let connected = true;
let announced = 0; // the number of the last edit
let newsTimer = null;

function goTo(name) {
  address.go({ tab: name, large: "" });
  showTab(name);
}

function followAddress() {
  const { tab: name, search = "", large } = address.read();
  showTab(tabs.includes(name) ? name : "pieces");
  address.amend({ tab });
  pieces.searchFor(search);
  if (large) views[tab].showLarge?.(large);
  else viewer.close();
}

function showTab(name) {
  if (tab) scrolls[tab] = views[tab].scroller.scrollTop;
  document.body.dataset.tab = tab = name;
  for (const each of tabs) {
    $(each).hidden = each !== name;
    Object.assign($(`tab-${each}`), { ariaSelected: each === name, tabIndex: each === name ? 0 : -1 });
  }
  views[name].scroller.scrollTop = scrolls[name] ?? 0;
  $("zoom").value = zooms[name] ?? 0;
  showTools();
  views[name].enter?.();
  if (state && views[name] instanceof Book) views[name].update(state);
}

function showTools() {
  $("toolbar").hidden = ["findings", "play"].includes(tab) || (tab === "rulebook" && !state?.rulebook);
  for (const tool of document.querySelectorAll("[data-for]")) tool.hidden = tool.dataset.for !== tab;
}

function zoom(by = 0) {
  $("zoom").value = +$("zoom").value + by;
  zooms[tab] = +$("zoom").value;
  views[tab].holdingStill?.(() => $(tab).style.setProperty("--zoom", ZOOM_STEP ** zooms[tab]));
}

function statusNow() {
  if (!connected) return ["stopped", "Stopped. Run pnp preview again to continue."];
  if (state.errors.length) return ["broken", "Waiting for a fix"];
  if (rules.hasRefused()) return ["broken", "A value that you typed is not in use"];
  if (rules.isWaiting()) return ["checking", "Trying that value…"];
  return [state.stage, STAGES[state.stage] + (state.set ? " · trying other rules" : "")];
}

function showStatus() {
  const [kind, text] = statusNow();
  $("status").dataset.kind = kind;
  $("status").textContent = text;
}

function announce(...content) {
  fill($("news"), ...content).hidden = false;
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => ($("news").hidden = true), NEWS_MS);
}

function announceChanges(changes) {
  const words = ["changed", "new", "removed"].flatMap((how) => {
    const those = changes.filter((change) => change.how === how);
    if (!those.length) return [];
    return [
      `${those.length === 1 ? `“${those[0].key}”` : plural(those.length, "piece")} ${how === "new" ? "added" : how}`,
    ];
  });
  const show = () => {
    $("news").hidden = true;
    goTo("pieces");
    pieces.reveal(pieces.changedTiles()[0]);
  };
  announce(
    h("span", {}, words.join(", ")),
    pieces.changedTiles().length > 0 && h("button", { onclick: show }, "Show"),
  );
}

function show(next) {
  const first = state === null;
  state = next;
  document.title = `${state.errors.length ? "⚠ " : ""}${state.title} · pnp preview`;
  $("title").textContent = state.title;
  $("edition").textContent = [state.edition, state.variant].filter(Boolean).join(" · ");
  $("pdf").disabled = !state.good;
  document.body.classList.toggle("is-broken", state.errors.length > 0);
  pieces.update(state);
  findings.update(state, goTo);
  rules.update(state);
  pull.update(state);
  showTools();
  if (views[tab] instanceof Book) views[tab].update(state);
  if (first) followAddress();
  else if (state.changes?.length && state.edit > announced) announceChanges(state.changes);
  announced = state.edit ?? announced;
}

/** Long polling. A hidden page closes its request, since a browser allows only a few at once. */
async function follow() {
  let after = "";
  for (;;) {
    if (document.hidden && state)
      await new Promise((shown) => document.addEventListener("visibilitychange", shown, { once: true }));
    let next;
    try {
      next = await (
        await ask(`/state?${new URLSearchParams({ after, catalog: state?.catalog ?? "" })}`)
      ).json();
    } catch {
      after = "";
      connected = false;
      showStatus();
      await new Promise((later) => setTimeout(later, RETRY_MS));
      continue;
    }
    const back = !connected;
    connected = true;
    if (next.version !== after) show(next);
    if (back) {
      announced = next.edit ?? 0;
      rules.send();
    }
    after = next.version;
  }
}

async function download(button) {
  const [label, path] = [button.textContent, button.dataset.download];
  if (button.ariaBusy === "true") return;
  Object.assign(button, { ariaBusy: true, textContent: "Making it…" });
  try {
    await rules.send();
    if (rules.hasRefused()) throw new Error("A value that you typed under Try rules is not in use.");
    const response = await ask(path);
    const name = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
    const href = URL.createObjectURL(await response.blob());
    h("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (problem) {
    announce(h("span", {}, `No PDF could be made. ${problem.message}`));
  }
  Object.assign(button, { ariaBusy: false, textContent: label });
}

function search() {
  goTo("pieces");
  $("search").focus();
  $("search").select();
}

function keysNow() {
  if (viewer.isOpen()) return { ...viewer.keys, l: pieces.keys.l };
  const numbers = Object.fromEntries(tabs.map((name, index) => [index + 1, () => goTo(name)]));
  const zooming = { "+": () => zoom(1), "=": () => zoom(1), "-": () => zoom(-1) };
  return { ...numbers, ...zooming, ...(tab === "pieces" && pieces.keys), "/": search, r: rules.toggle };
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input:not([type=range])"))
    return;
  const act = keysNow()[event.key.length === 1 ? event.key.toLowerCase() : event.key];
  if (!act) return;
  event.preventDefault();
  act();
});

tabs.forEach((name, index) => {
  $(`tab-${name}`).onclick = () => goTo(name);
  $(`tab-${name}`).onkeydown = ({ key }) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!by) return;
    goTo(tabs.at((index + by) % tabs.length));
    $(`tab-${tab}`).focus();
  };
});
for (const button of document.querySelectorAll("[data-download]")) button.onclick = () => download(button);
$("zoom").oninput = () => zoom();

document.addEventListener("click", ({ target }) => {
  if (!target.dataset.replay) return;
  play.replay(target.dataset.replay);
  goTo("play");
});

window.onpopstate = followAddress;
rules.whenChanged(showStatus);
followAddress();
follow();
