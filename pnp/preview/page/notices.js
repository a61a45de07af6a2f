// One finding, wherever it is shown.

import { h } from "./dom.js";

const LABELS = { error: "Error", warning: "Warning", note: "Note" };

const INSTALLED = /^.*[\\/]pnp[\\/]bundled[\\/]/;

export const place = (where) => (where ? `${where.file.replace(INSTALLED, "pnp's built-in ")}:${where.line}` : "");

function excerptOf(lines, where) {
  const line = ([number, text]) =>
    h(number === where.line ? "div.here" : "div", {}, h("span", {}, `${number}`), text);
  return h("pre.excerpt", {}, lines.map(line));
}

function tableButton(replay) {
  const button = h("button.tool.on-table", {}, "Open it on the table");
  button.dataset.replay = replay;
  return button;
}

export function notice(finding, { excerpt = [], link = null } = {}) {
  const { severity, message, where, replay } = finding;
  const words = h(
    "div.words",
    {},
    h("p.origin", {}, h("b", {}, LABELS[severity]), h("span", {}, place(where))),
    h("p", { dir: "auto" }, message),
    excerpt.length && excerptOf(excerpt, where),
    replay && h("p.replay", {}, "See it happen: ", h("code", {}, replay)),
    replay && tableButton(replay),
  );
  return h(`article.notice.${severity}`, {}, words, link);
}
