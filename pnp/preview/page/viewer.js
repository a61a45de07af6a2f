// The large view of one piece or page.

import { $, fill, setPicture } from "./dom.js";

const dialog = $("viewer");
const stage = $("viewer-stage");
const picture = $("viewer-picture");
let subject = null;

/** A subject has describe() -> {title, url, facts} or null, step(by), closed() and perhaps flip(). */
export function open(shown) {
  subject = shown;
  stage.classList.remove("close-up");
  picture.removeAttribute("src");
  dialog.append($("broken")); // nothing else can lie over a dialog
  if (!dialog.open) dialog.showModal();
  refresh();
}

export const isOpen = () => dialog.open;
const close = () => dialog.close();

export function refresh() {
  if (!dialog.open) return;
  const view = subject.describe();
  if (!view) return close();
  const focused = document.activeElement.dataset?.control;
  $("viewer-title").textContent = picture.alt = view.title;
  picture.hidden = !view.url;
  picture.classList.toggle("paper", Boolean(view.paper));
  if (view.url) setPicture(picture, view.url);
  fill($("viewer-facts"), view.facts);
  [...dialog.querySelectorAll("[data-control]")]
    .find((control) => control.dataset.control === focused)
    ?.focus();
}

function step(by) {
  subject.step(by);
  refresh();
}

function zoom({ offsetX, offsetY }) {
  const [across, down] = [offsetX / picture.clientWidth, offsetY / picture.clientHeight];
  stage.classList.toggle("close-up");
  stage.scrollTo(
    across * stage.scrollWidth - stage.clientWidth / 2,
    down * stage.scrollHeight - stage.clientHeight / 2,
  );
}

export const keys = {
  ArrowLeft: () => step(-1),
  ArrowRight: () => step(1),
  f: () => subject.flip?.(),
  z: () => zoom({ offsetX: picture.clientWidth / 2, offsetY: picture.clientHeight / 2 }),
};

picture.onclick = zoom;
$("viewer-back").onclick = keys.ArrowLeft;
$("viewer-next").onclick = keys.ArrowRight;
$("viewer-close").onclick = close;
dialog.onclick = (event) => event.target === dialog && close();
dialog.onclose = () => {
  if (dialog.open) return; // opened again before this event came
  document.querySelector(".stage").append($("broken"));
  subject.closed();
};
