// Finding pieces by the words in their rows.

// Letters and marks that Unicode does not split into a plain letter and an accent.
const PLAIN = {
  ...{ ł: "l", ø: "o", đ: "d", ð: "d", ħ: "h", ı: "i", ß: "ss", æ: "ae", œ: "oe", þ: "th" },
  ...{ "’": "'", "‘": "'", ʼ: "'", "“": '"', "”": '"', "„": '"', "–": "-", "—": "-", "−": "-" },
};
const TERM = /(?:([^\s:"]+):\s*)?(?:"([^"]*)"?|(\S+))/g;
const NUMBERS = /(?<![\d.])-?\d+(?:\.\d+)?/g;

const folded = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}|\u00ad/gu, "")
    .replace(/[^\0-\x7f]/g, (letter) => PLAIN[letter] ?? letter);
const wordsOf = (header) => folded(header).match(/[\p{L}\p{N}]+/gu) ?? [];
const columnName = (header) => wordsOf(header).join("");

/** `mana cost:1` becomes `manacost:1`, if there is such a column. */
function withColumnsJoined(query, headers) {
  const longestFirst = headers.map(wordsOf).sort((one, other) => other.length - one.length);
  return longestFirst.reduce(
    (text, words) =>
      text.replace(new RegExp(`(?<=^|\\s)${words.join("[\\s_-]*")}\\s*:`, "gu"), `${words.join("")}:`),
    query,
  );
}

/** A number matches whole: cost:1 does not find 10 or 21, and effect:2 finds "Deal 2 damage". */
function holds(cell, wanted) {
  if (!wanted || !Number.isFinite(+wanted)) return cell.includes(wanted);
  const numbers = Number.isFinite(+cell) ? [cell].filter(Boolean) : (cell.match(NUMBERS) ?? []);
  return numbers.some((number) => +number === +wanted || (number !== cell && -number === +wanted));
}

/** Every word must be somewhere in the row; `column:word` in that column; "a phrase" counts as a word. */
export function matcher(query, shelf) {
  const headers = Object.keys(shelf.pieces[0]?.values ?? {});
  const terms = [...withColumnsJoined(folded(query), headers).matchAll(TERM)];
  return (entry) => {
    if (!terms.length) return true;
    const cells = Object.entries(entry.values);
    const everything = folded(
      [entry.key, shelf.title, shelf.name, ...Object.values(entry.values)].join("\n"),
    );
    return terms.every(([whole, column, phrase, word]) => {
      const cell = column && cells.find(([header]) => columnName(header) === columnName(column));
      return cell
        ? holds(folded(cell[1]), phrase ?? word)
        : everything.includes(column ? whole : (phrase ?? word));
    });
  };
}
