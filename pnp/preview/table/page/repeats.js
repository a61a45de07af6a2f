// The table changes at once, so the second half of a double click would land on something that nobody chose:
// the next decision, "Play again", or the button that uncovers another player's hand. So would a key held down.

const DOUBLE_CLICK_MS = 300;
const GUARDED = ".spot, #buttons, #sit, #ending";

let lastClick = -Infinity;

function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onClick(event) {
  const isSecond = event.detail > 1 && event.timeStamp - lastClick < DOUBLE_CLICK_MS;
  if (!isSecond) lastClick = event.timeStamp;
  else if (event.target.closest(GUARDED)) ignore(event);
}

function onKey(event) {
  if (event.repeat && event.key === "Enter") ignore(event);
}

addEventListener("click", onClick, true);
addEventListener("keydown", onKey, true);
