// What the large view shows about a piece: its sides, its findings and its row.

import { h, millimetres, pictureUrl, plural } from "./dom.js";
import { notice } from "./notices.js";

export const roleName = (role) => role.replace(/^side(\d+)$/, "side $1");

function control(selector, name, pressed, onclick, picture = null) {
  const button = h(selector, { onclick, ariaPressed: pressed }, picture, name);
  button.dataset.control = name;
  return button;
}

export function details({ entry, shelf, change, side, lines, findings }, { turnTo, toggleLines }) {
  const before = new Map(Object.entries(change?.columns ?? {}));
  const cell = ([header, text]) => [
    h("dt", { dir: "auto" }, header),
    h(
      "dd",
      { dir: "auto" },
      before.has(header) ? h("ins", {}, text) : text,
      before.has(header) && h("del", {}, before.get(header)),
    ),
  ];
  const facts = [shelf.data.title, plural(entry.count, "copy", "copies"), side && millimetres(side)];
  const sides = entry.sides.map((each, index) => {
    const picture = h("img", { src: pictureUrl(each.picture), alt: "" });
    return control("button.side", roleName(each.role), each === side, () => turnTo(index), picture);
  });
  return [
    h("p.aside", {}, facts.filter(Boolean).join(" · ")),
    sides.length > 1 && h("div.row", {}, sides),
    side && control("button.tool", "Trim & safe lines", lines, toggleLines),
    ...findings.map((finding) => notice(finding)),
    h("dl", {}, Object.entries(entry.values).flatMap(cell)),
    h("p.aside", {}, h("code", {}, entry.where)),
  ];
}
