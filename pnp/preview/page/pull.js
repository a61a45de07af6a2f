// The Pull button, which downloads the tables that have a url. It is shown only if there are some.

import { $, ask, fill, h } from "./dom.js";

const SHOWN_MS = 6000;

let addresses = {}; // by file
let known = null;
let timer = null;

/** The spec may have gained or lost a url whenever it was read again. */
export async function update(state) {
  const reading = JSON.stringify([state.draft, state.errors]);
  if (reading === known) return;
  known = reading;
  try {
    addresses = await (await ask("/pull")).json();
  } catch {
    known = null;
  }
  const lines = Object.entries(addresses).map(([file, address]) => `Replace ${file} with ${address}`);
  Object.assign($("pull"), { hidden: !lines.length, title: lines.join("\n") });
}

/** A failure stays until it is closed. */
function report(lines, { failed = false, lasting = failed } = {}) {
  const toast = $("pulled");
  const close = () => (toast.hidden = true);
  const paragraphs = lines.map((line) => h("p", {}, line));
  fill(toast, h("div", {}, paragraphs), failed && h("button", { onclick: close }, "Close"));
  toast.classList.toggle("blocking", failed);
  toast.hidden = false;
  clearTimeout(timer);
  if (!lasting) timer = setTimeout(close, SHOWN_MS);
}

$("pull").onclick = async () => {
  $("pull").disabled = true;
  const fetching = Object.values(addresses).map((address) => `Fetching ${address}`);
  report(fetching, { lasting: true });
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await ask("/pull", { method: "POST", headers, body: JSON.stringify(addresses) });
    const { pulled, failed } = await response.json();
    report([...failed, ...pulled], { failed: failed.length > 0 });
  } catch (problem) {
    report([`Nothing was downloaded. ${problem.message}`], { failed: true });
  }
  $("pull").disabled = false;
};
