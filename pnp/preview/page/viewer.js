// The large view of one piece or page.

import * as address from "./address.js";
import { $, fill, setPicture } from "./dom.js";
import * as pointing from "./pointing.js";

const dialog = $("viewer");
const stage = $("viewer-stage");
const picture = $("viewer-picture");
let subject = null;
let clickedSinceOpening = false;

/** A subject has describe() -> {id, title, url, facts, face} or null, step(by), closed() and perhaps flip(). */
export function open(shown) {
  subject = shown;
  clickedSinceOpening = false;
  stage.classList.remove("close-up");
  picture.removeAttribute("src");
  dialog.append($("broken")); // nothing else can lie over a dialog
  if (!address.read().large) address.go({ large: subject.describe()?.id });
  if (!dialog.open) dialog.showModal();
  refresh();
}

export const isOpen = () => dialog.open;

export function close() {
  if (!dialog.open) return;
  dialog.close();
  if (address.read().large) address.go({ large: "" });
}

export function refresh() {
  if (!dialog.open) return;
  const view = subject.describe();
  if (!view) return close();
  address.amend({ large: view.id });
  const focused = document.activeElement.dataset?.control;
  $("viewer-title").textContent = picture.alt = view.title;
  picture.hidden = !view.url;
  picture.classList.toggle("paper", Boolean(view.paper));
  if (view.url) setPicture(picture, view.url);
  pointing.follow(view.face);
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

// The second half of the double click that opened it lands on whatever is now under the pointer.
function ignoreOpeningClick(event) {
  if (event.detail > 1 && !clickedSinceOpening) event.stopImmediatePropagation();
  else clickedSinceOpening = true;
}

dialog.addEventListener("click", ignoreOpeningClick, { capture: true });
picture.onclick = zoom;
$("viewer-back").onclick = keys.ArrowLeft;
$("viewer-next").onclick = keys.ArrowRight;
$("viewer-close").onclick = close;
dialog.onclick = (event) => event.target === dialog && close();
dialog.oncancel = close;
dialog.onclose = () => {
  if (dialog.open) return; // opened again before this event came
  document.querySelector(".stage").append($("broken"));
  subject.closed();
};
