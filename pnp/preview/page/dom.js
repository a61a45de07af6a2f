// Small helpers. A game's text only ever becomes text nodes, never markup.

export const $ = (id) => document.getElementById(id);

/** h("p.note", {title: "x"}, "text", child): properties are set, and empty children left out. */
export function h(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = Object.assign(document.createElement(tag), properties);
  element.classList.add(...classes);
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat().filter(Boolean));
  return element;
}

/** Puts the children in order and moves as few as it can, which keeps the scroll and the focus. */
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

const NUMBERS = new Intl.NumberFormat("en");

export const plural = (count, noun, many = `${noun}s`) =>
  `${NUMBERS.format(count)} ${count === 1 ? noun : many}`;
export const millimetres = ({ width, height }) => `${+width.toFixed(1)} × ${+height.toFixed(1)} mm`;

export function pictureUrl(name, options = {}) {
  const query = Object.keys(options)
    .filter((option) => options[option])
    .join("&");
  return `/picture/${name}.svg${query && "?"}${query}`;
}

/** Calls `show(element, near)` as elements come near the view and leave it. */
export function whenNear(scroller, show) {
  const notify = (entries) => entries.forEach((entry) => show(entry.target, entry.isIntersecting));
  return new IntersectionObserver(notify, { root: scroller, rootMargin: "400px 0px" });
}

/** The old picture stays until the new one is there. One that failed is asked for again. */
export function setPicture(image, url) {
  const failed = image.complete && !image.naturalWidth;
  if (image.getAttribute("src") !== url || failed) image.src = url;
}

/** Runs `change`, and then scrolls so that the first of the elements in view is where it was. */
export function keepingPlace(scroller, elements, change) {
  const top = scroller.getBoundingClientRect().top;
  const anchor =
    scroller.scrollTop && elements.find((element) => element.getBoundingClientRect().bottom > top + 40);
  const before = anchor && anchor.getBoundingClientRect().top;
  change();
  if (anchor && anchor.offsetParent) scroller.scrollTop += anchor.getBoundingClientRect().top - before;
}

/** Throws an Error with the server's own words if it refuses. */
export async function ask(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(await response.text());
  return response;
}
