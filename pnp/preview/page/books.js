// The sheets and the rulebook: pages that are made only while their tab is open.

import {
  $,
  arrange,
  ask,
  fill,
  h,
  keepingPlace,
  millimetres,
  pictureUrl,
  setPicture,
  whenNear,
} from "./dom.js";
import * as address from "./address.js";
import { notice } from "./notices.js";
import * as viewer from "./viewer.js";

export class Book {
  #name;
  #grid = h("div.leaves");
  #message = h("div.column");
  #boxes = [];
  #leaves = [];
  #near = new Set();
  #observer;
  #draft = null; // the one that was last asked about

  constructor(name) {
    this.#name = name;
    this.scroller = fill($(name).firstElementChild, this.#message, this.#grid);
    this.#observer = whenNear(this.scroller, (box, isNear) => {
      if (isNear) this.#near.add(box);
      else this.#near.delete(box);
      this.#paint(box);
    });
  }

  holdingStill(change) {
    keepingPlace(this.scroller, this.#boxes, change);
  }

  async update({ draft, good, name, rulebook }) {
    if (!good || draft === this.#draft) return;
    this.#draft = draft;
    if (!this.#leaves.length) fill(this.#message, h("p.empty", {}, "Laying out the pages…"));
    const book = await ask(`/${this.#name}`).then(
      (response) => response.json(),
      (problem) => ({ refusal: problem.message }),
    );
    if (draft !== this.#draft) return;
    if (book.refusal) {
      this.#draft = null;
      return fill(this.#message, notice({ severity: "error", message: book.refusal }));
    }
    const stale = book.errors.length > 0 && this.#leaves.length > 0;
    const missing = this.#name === "rulebook" && !rulebook;
    fill(
      this.#message,
      book.errors.map((finding) => notice(finding)),
      missing &&
        h(
          "div.empty",
          {},
          h("h2", {}, "No rulebook yet"),
          "Write ",
          h("code", {}, `templates/${name}/rulebook.md.j2`),
          " and it appears here.",
        ),
      !missing &&
        !book.errors.length &&
        !book.leaves.length &&
        h("p.empty", {}, "There is nothing to print."),
    );
    $(`${this.#name}-summary`).textContent = stale ? "The last good version" : missing ? "" : book.summary;
    if (!stale) this.#show(book);
  }

  #show({ leaves, paired }) {
    const first = !this.#leaves.length;
    const known = new Set(this.#leaves.map((leaf) => leaf.picture));
    const same = leaves.length === this.#leaves.length && leaves.every((leaf) => known.has(leaf.picture));
    if (!same) {
      this.#leaves = leaves;
      for (const gone of this.#boxes.splice(leaves.length)) {
        this.#observer.unobserve(gone);
        this.#near.delete(gone);
      }
      leaves.forEach((leaf, index) =>
        this.#label(
          (this.#boxes[index] ??= this.#newBox(index)),
          leaf,
          known.size > 0 && !known.has(leaf.picture),
        ),
      );
      this.#grid.classList.toggle("paired", paired);
      arrange(this.#grid, this.#boxes);
    }
    this.#near.forEach((box) => this.#paint(box));
    viewer.refresh();
    if (first && address.read().tab === this.#name) this.showLarge(address.read().large);
  }

  #newBox(index) {
    const box = h("figure.leaf", {}, h("button", { onclick: () => this.#enlarge(index) }), h("figcaption"));
    this.#observer.observe(box);
    return box;
  }

  #label(box, { title, detail, width, height }, changed) {
    box.classList.toggle("changed", changed);
    this.#grid.style.setProperty("--shape", width / height);
    box.firstElementChild.ariaLabel = title;
    fill(
      box.lastElementChild,
      h("b", {}, title),
      changed && h("span.mark", {}, "changed"),
      h("bdi", { title: detail }, detail),
    );
  }

  #paint(box) {
    const button = box.firstElementChild;
    const leaf = this.#near.has(box) && this.#leaves[this.#boxes.indexOf(box)];
    if (leaf)
      setPicture(
        button.firstElementChild ?? button.appendChild(h("img", { alt: "" })),
        pictureUrl(leaf.picture),
      );
    else fill(button);
  }

  showLarge(number) {
    if (this.#leaves[number - 1]) this.#enlarge(number - 1);
  }

  #enlarge(first) {
    let index = first;
    viewer.open({
      describe: () => {
        const leaf = this.#leaves[index];
        const facts = leaf && [h("p.aside", {}, millimetres(leaf)), h("p", { dir: "auto" }, leaf.detail)];
        return (
          leaf && {
            id: `${index + 1}`,
            title: leaf.title,
            url: pictureUrl(leaf.picture, { large: true }),
            facts,
            paper: true,
          }
        );
      },
      step: (by) => (index = (index + by + this.#leaves.length) % this.#leaves.length),
      closed: () => this.#boxes[index]?.firstElementChild.focus(),
    });
  }
}
