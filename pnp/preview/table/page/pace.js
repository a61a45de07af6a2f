// Asks for the moves of bots and of chance one at a time, slowly enough to follow.

import { $ } from "/dom.js";
import { CHANCE } from "./log.js";
import { send } from "./server.js";

const PAUSE_MS = { slow: 1500, normal: 800, fast: 280, instant: 0 };
const DEALING = 0.2; // of a pause, between cards that are dealt
const READING = 0.3; // of a pause, for each further line of the log
const STILL = matchMedia("(prefers-reduced-motion: reduce)");

let waiting = false;
let skipping = false;
let asking = false;
let timer = null;
let pause = 0;

const fullPause = () => PAUSE_MS[$("pace").value];

export const glideMs = () => (STILL.matches ? 0 : Math.min(0.55 * fullPause(), 600));

/** `news` holds the frame's new lines of the log. */
export function follow(frame, news, diceRolled) {
  waiting = frame.phase === "wait";
  skipping &&= waiting;
  const dealing = frame.mover === CHANCE && !diceRolled;
  pause =
    news.length || diceRolled
      ? fullPause() *
        (dealing && news.length < 2 ? DEALING : Math.min(1 + READING * Math.max(news.length - 1, 0), 2.5))
      : 0;
  schedule();
}

export function skip() {
  skipping = waiting;
  schedule();
}

function schedule() {
  clearTimeout(timer);
  if (waiting && !asking) timer = setTimeout(next, skipping ? 0 : pause);
}

async function next() {
  [asking, pause] = [true, 0];
  const { thinking, failed } = await send("next", { skip: skipping || !fullPause() });
  asking = false;
  if (waiting && thinking !== undefined) $("prompt").textContent = thinking || "Thinking…";
  if (failed) pause = PAUSE_MS.slow;
  schedule();
}

$("pace").value = localStorage.getItem("pace") ?? "normal";
$("pace").onchange = () => localStorage.setItem("pace", $("pace").value);
