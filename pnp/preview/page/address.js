// The address holds the tab, the search and the large view, so that Back and Reload work as on any site.

export function read() {
  const [tab, query] = location.hash.slice(1).split("?");
  return { tab, ...Object.fromEntries(new URLSearchParams(query)) };
}

function write(changes, method) {
  const { tab, ...rest } = { ...read(), ...changes };
  const query = new URLSearchParams(Object.entries(rest).filter(([, value]) => value)).toString();
  const hash = `#${tab}${query && "?"}${query}`;
  if (hash !== location.hash) history[method](null, "", hash);
}

/** A step that Back undoes. */
export const go = (changes) => write(changes, "pushState");

export const amend = (changes) => write(changes, "replaceState");
