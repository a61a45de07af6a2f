// Shows each frame, and holds the tools and the keys.

import { $, fill, h } from "/dom.js";
import * as enlarge from "./enlarge.js";
import * as felt from "./felt.js";
import { fit, fitAfresh } from "./fit.js";
import { moveFocus } from "./focus.js";
import * as log from "./log.js";
import * as motion from "./motion.js";
import * as pace from "./pace.js";
import * as panels from "./panels.js";
import * as picker from "./picker.js";
import "./repeats.js";
import * as server from "./server.js";
import * as setup from "./setup.js";

const ROOM_FOR_THE_LOG = 1240; // pixels

let frame = null;

const rolls = (shown) =>
  shown.trays
    .flatMap((tray) => tray.groups.flatMap((group) => group.sprites.map((one) => one.rolls ?? "")))
    .join("");

const again = () =>
  server
    .begin("new", { players: frame.seats.map(({ player }) => player) })
    .catch(({ message }) => panels.toast(message));

function waitingButtons({ phase, breakage }) {
  if (phase === "wait") return h("button", { id: "skip", onclick: pace.skip, title: "S" }, "Skip ahead");
  if (breakage) return h("button.primary", { onclick: () => server.send("resume") }, "Play on from here");
  return phase === "over" && h("button.primary", { onclick: again }, "Play again");
}

function show(next) {
  const glide = pace.glideMs();
  const before = glide ? motion.snapshot() : null;
  const [last, news] = [frame, log.update(next)];
  frame = next;
  enlarge.hideLoupe();
  panels.update(frame, again);
  if (!frame.trays.length && frame.offers.length && $("side").hidden) panels.showSide("log");
  fill($("buttons"), waitingButtons(frame));
  felt.draw(frame);
  const hasNewViewer = frame.has_secrets && frame.viewer !== last?.viewer;
  if (!last || frame.log.length < last.log.length || hasNewViewer) fitAfresh();
  picker.start(frame, server.choose);
  fit();
  motion.animate(before, glide);
  pace.follow(frame, news, Boolean(last) && rolls(frame) !== rolls(last));
  if (frame.phase === "handover") $("sit").focus();
}

async function hint() {
  const asked = frame;
  $("hint").ariaBusy = true;
  let answer = { thinking: "" };
  while (frame === asked && answer.thinking !== undefined) answer = await server.send("hint");
  $("hint").ariaBusy = false;
  if (frame !== asked || answer.hint === undefined) return;
  picker.hint(answer.hint);
  fill($("last"), h("b", {}, "Hint: "), frame.offers[answer.hint].words);
}

async function save() {
  $("menu").hidePopover();
  const { saved } = await server.send("save");
  if (saved) panels.toast(saved);
}

async function openReplay() {
  const command = new URLSearchParams(location.hash.slice(1)).get("replay");
  if (!command) return;
  history.replaceState(null, "", location.pathname);
  await server.refresh();
  const isUnderWay = frame?.phase === "handover" || (frame?.can_undo && frame.phase !== "over");
  if (isUnderWay && !confirm("Leave the game that is on the table?")) return;
  panels.toast("Playing that game again…");
  try {
    await server.begin("replay", { command });
    $("toast").hidden = true;
  } catch (problem) {
    panels.toast(problem.message);
  }
}

const seek = (move) => server.send("seek", { move });

$("undo").onclick = () => server.send("undo");
$("hint").onclick = hint;
$("sit").onclick = () => server.send("sit");
$("save").onclick = save;
$("new-game").onclick = () => setup.open(frame);
$("show-log").onclick = () => panels.toggleSide("log");
$("show-rules").onclick = () => panels.toggleSide("rules");
$("zoom").oninput = fit;
$("position").onchange = () => seek(+$("position").value);
$("step-back").onclick = () => seek(frame.designer.move - 1);
$("step-on").onclick = () => seek(frame.designer.move + 1);
$("pause").onclick = () => (frame.phase === "wait" ? seek(frame.designer.move) : server.send("resume"));
$("open-hands").onchange = ({ target }) => {
  server.send("hands", { open: target.checked });
  if (target.checked && innerWidth >= ROOM_FOR_THE_LOG) panels.showSide("log");
};

// A click beside a lit space is probably a miss, so a board is enlarged only when that is asked for.
$("felt").onclick = ({ target }) => {
  const piece = target.closest(".piece");
  if (target.closest(".spot") || !target.isConnected || (!enlarge.isLooking() && picker.back())) return;
  if (piece && (enlarge.isLooking() || !piece.parentNode.nextSibling.firstChild)) enlarge.enlarge(piece);
};

const KEYS = { u: "undo", h: "hint", e: "look", l: "show-log", r: "show-rules", s: "skip" };

document.addEventListener("keydown", (event) => {
  const busy = document.querySelector("dialog[open], :popover-open") || event.target.matches("input, #log");
  if (busy || event.ctrlKey || event.metaKey || event.altKey) return;
  const button = $(KEYS[event.key.toLowerCase()]);
  if (event.key === "Escape" && !picker.back()) enlarge.setLooking(false);
  else if (moveFocus(event.key)) event.preventDefault();
  else if (button && !button.hidden) button.click();
});

$("layout").addEventListener(
  "error",
  async ({ target }) => {
    const response = await fetch(target.src).catch(() => null);
    if (response?.status === 422) panels.toast(await response.text());
  },
  true,
);

$("layout").addEventListener("rearranged", () => {
  felt.draw(frame);
  fitAfresh();
  picker.start(frame, server.choose);
});
new ResizeObserver(() => requestAnimationFrame(fit)).observe($("felt"));
addEventListener("hashchange", openReplay);
panels.showSide(innerWidth >= ROOM_FOR_THE_LOG ? "log" : null);
server.listen({ show, complain: panels.toast, edited: () => server.options().then(panels.updateRulebook) });
server.watch();
openReplay();
