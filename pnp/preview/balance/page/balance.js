// Starts a balance report, shows its progress and its first findings, and then opens it.

import { $, ask, fill } from "/dom.js";
import { notice } from "/notices.js";

const POLL_MS = 400;

const post = (path) => ask(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: "{}" });

function showRunning(running, words) {
  $("doing").textContent = words;
  $("bar").hidden = $("stop").hidden = !running;
  $("again").hidden = running;
}

async function follow() {
  for (let shown = -1; ; await new Promise((later) => setTimeout(later, POLL_MS))) {
    const { running, ready, findings, doing, done, total } = await (await ask("/balance/state")).json();
    if (ready) return location.replace("/balance/report.html");
    if (shown !== findings.length) fill($("found"), findings.map((finding) => notice(finding)));
    shown = findings.length;
    if (!running) return showRunning(false, "There is no report.");
    showRunning(true, `${doing}…`);
    Object.assign($("bar"), { max: total || 1, value: done });
  }
}

async function start() {
  try {
    $("title").textContent = (await (await post("/balance/start")).json()).title;
    await follow();
  } catch (problem) {
    showRunning(false, problem instanceof TypeError ? "The preview has stopped." : problem.message);
  }
}

$("found").onclick = ({ target: { dataset } }) =>
  dataset.replay && open(`/table/#${new URLSearchParams({ replay: dataset.replay })}`);
$("stop").onclick = () => post("/balance/stop");
$("again").onclick = start;
start();
