// The Play tab. The table is a page of its own, which is loaded when the tab is first opened.

import { $ } from "./dom.js";

export const scroller = $("play").firstElementChild;

let address = "";

function load(wanted) {
  address = wanted;
  scroller.contentWindow.location.replace(address);
}

export function enter() {
  if (!address) load("/table/");
}

/** Opens the game of a finding's `pnp replay` command. */
export const replay = (command) => load(`/table/#${new URLSearchParams({ replay: command })}`);
