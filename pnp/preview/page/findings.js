// What the checks found, and the errors of a save that cannot be read.

import { $, fill, h, pictureUrl, plural } from "./dom.js";
import { notice, place } from "./notices.js";
import * as pieces from "./pieces.js";

const MOST_SHOWN = 300;
let listed = "";

/** One finding may stand for many rows. */
const countOf = (findings) => findings.reduce((sum, finding) => sum + 1 + finding.other_pieces.length, 0);

/** A message starts with the piece's name and element, which would push the reason out of a narrow bar. */
function reasonFirst({ where, message, piece }) {
  const named = piece === null ? -1 : message.indexOf(piece);
  const colon = named < 0 ? -1 : message.indexOf(": ", named + piece.length);
  if (colon < 0) return `${message} ${place(where)}`;
  return `${message.slice(colon + 2)} · ${message.slice(0, colon)} · ${place(where)}`;
}

function linkTo({ component, piece }, goTo) {
  const tile = pieces.find(component, piece);
  if (!tile) return null;
  const side = tile.entry.sides[0];
  const onclick = () => {
    goTo("pieces");
    pieces.reveal(tile, piece !== null);
  };
  const picture = side && h("img", { loading: "lazy", src: pictureUrl(side.picture), alt: "" });
  return h("button.link", { onclick }, picture, h("span", {}, piece === null ? "Show these" : "Show piece"));
}

function allClear(state) {
  if (!state.good || state.errors.length) return null;
  if (state.stage !== "ready") return h("p.empty", {}, "Checking…");
  return h("div.empty", {}, h("div.tick", {}, "✓"), h("h2", {}, "Nothing to fix"));
}

function showList(state, findings, goTo) {
  const shown = JSON.stringify([findings, state.catalog, findings.length || state.stage]);
  if (shown === listed) return;
  listed = shown;
  const more = findings.length - MOST_SHOWN;
  fill(
    $("finding-list"),
    findings.slice(0, MOST_SHOWN).map((finding) => notice(finding, { link: linkTo(finding, goTo) })),
    more > 0 && h("p.aside", {}, `And ${more} more.`),
    !findings.length && allClear(state),
    h(
      "p.aside",
      {},
      "This is the quick check that every build makes. ",
      h("code", {}, "pnp check"),
      " checks more thoroughly.",
    ),
  );
}

function showBroken({ errors, good, tried }) {
  $("broken").hidden = !errors.length;
  const trying = Object.keys(tried).length > 0;
  const advice = `Fix it and save${trying ? ", or reset the values that you are trying" : ""}.`;
  const heading = h("header", {}, h("h2", {}, "The game cannot be read just now"));
  heading.append(h("p", {}, advice, good && " Until then you see the last good version."));
  const notices = errors.slice(0, MOST_SHOWN).map(({ finding, excerpt }) => notice(finding, { excerpt }));
  fill($("broken"), errors.length > 0 && [heading, ...notices]);
}

function showBlocking(errors, state, goTo) {
  $("blocking").hidden = !errors.length || state.errors.length > 0;
  if (!errors.length) return;
  fill(
    $("blocking"),
    h(
      "span",
      {},
      h("b", {}, `${plural(countOf(errors), "error")} would stop a build. `),
      reasonFirst(errors[0]),
    ),
    h("button", { onclick: () => goTo("findings") }, "See"),
  );
}

export function update(state, goTo) {
  const findings = state.errors.length ? state.errors.map(({ finding }) => finding) : state.findings;
  const errors = findings.filter(({ severity }) => severity === "error");
  const count = $("finding-count");
  count.hidden = !findings.length;
  count.textContent = countOf(findings);
  count.dataset.severity = findings[0]?.severity ?? "";
  showList(state, findings, goTo);
  showBroken(state);
  showBlocking(errors, state, goTo);
}
