// Finding pieces by the words in their rows.

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const columnName = (header) => folded(header).replace(/[^\p{L}\p{N}]+/gu, "");

/** Every word must be somewhere in the row; `column:word` in that column; "a phrase" counts as a word. */
export function matcher(query) {
  const terms = [...folded(query).matchAll(/(?:([^\s:"]+):)?(?:"([^"]*)"?|(\S+))/g)];
  return (shelf, entry) => {
    if (!terms.length) return true;
    const cells = Object.entries(entry.values);
    const everything = folded(
      [entry.key, shelf.title, shelf.name, ...Object.values(entry.values)].join("\n"),
    );
    return terms.every(([whole, column, phrase, word]) => {
      const wanted = phrase ?? word;
      const cell = column && cells.find(([header]) => columnName(header) === columnName(column));
      if (!cell) return everything.includes(column ? whole : wanted);
      // cost:1 is not to find 10 and 21.
      return wanted && Number.isFinite(+wanted)
        ? cell[1] !== "" && +cell[1] === +wanted
        : folded(cell[1]).includes(wanted);
    });
  };
}
