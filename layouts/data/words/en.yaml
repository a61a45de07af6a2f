# The words that pnp itself prints: on sheets, in the guide, and round a rulebook. To add a language, save a copy as
# layouts/data/words/CODE.yaml in your project and translate it. Keep each {name}. A pair is [for one, for several].
format: 1
words:
  # Numbers and quotation marks
  decimal-mark: "."
  thousands-mark: ","
  quotes: ["“", "”", "‘", "’"]
  and: "and"
  or: "or"
  and-more: "{names} and {count} more"

  # The labels on sheets
  material-card: "card stock"
  material-paper: "plain paper"
  material-sticker: "sticker paper"
  reprint-title: "{title} reprint"
  sheet-of: "sheet {number} of {total}"
  back-of-sheet: "back of sheet {number}"
  fold-sheet: "fold in half, glue, then cut"
  tile-names: "tile {names}"
  tile-cut-off: "cut off, then lay on {tile}"
  tile-glue-under: "glue under {tile}"

  # The guide: its title and headings
  guide-title: "How to make the kit"
  guide-sheets: ["{count} sheet of {paper}", "{count} sheets of {paper}"]
  heading-print: "Print"
  heading-fold: "Fold the sheets"
  heading-cut: "Cut"
  heading-join: "Join the tiles"
  heading-build: "Fold and glue"
  heading-household: "Find at home"
  heading-notes: "About the printed parts"
  heading-credits: "Credits"
  sheets-named: ["sheet {numbers}", "sheets {numbers}"]

  # What the kit takes to make
  heading-needs: "What you need"
  need-paper-lead: "Paper:"
  need-card: ["{count} sheet of {paper} card stock, about 200 to 250 gsm (80 lb cover).", "{count} sheets of {paper} card stock, about 200 to 250 gsm (80 lb cover)."]
  need-paper: ["{count} sheet of plain {paper} paper.", "{count} sheets of plain {paper} paper."]
  need-sticker: ["{count} sheet of {paper} sticker paper.", "{count} sheets of {paper} sticker paper."]
  need-tools-lead: "Tools:"
  tool-knife: "a craft knife with a steel ruler and a cutting mat (or a paper trimmer)"
  tool-scissors: "scissors"
  tool-scoring: "a blunt point to score folds (such as an empty ballpoint pen)"
  tool-glue: "a glue stick"
  tool-punch: "a hole punch"
  tool-sleeves: "opaque card sleeves"
  need-time-lead: "Time:"
  need-minutes: "Allow roughly {count} minutes, plus the time to print."
  need-hours: ["Allow roughly an hour, plus the time to print.", "Allow roughly {count} hours, plus the time to print."]

  # Printing. An entry that ends in -lead opens its step, in bold
  print-size-lead: "Print at 100%."
  print-size: "Print sheets.pdf on {paper} ({width} × {height} mm) at “Actual size”, never “Fit to page”."
  print-flip-long-lead: "Print on both sides, flipping on the long edge."
  print-flip-short-lead: "Print on both sides, flipping on the short edge."
  print-both-sides: "Odd pages are fronts and even pages their backs. Do not skip blank pages."
  print-one-side-lead: "Print on one side only."
  print-folded: "Each sheet has the fronts on one half and their backs on the other."
  print-ruler-lead: "Check the ruler."
  print-ruler: "Print just the first sheet, and measure the ruler at its edge. If it is not the length that is printed beside it, your printer is scaling the page."
  print-backs-lead: "Check the backs."
  print-backs-test: "The last two pages of this guide test whether your printer lines up the two sides. Try them before you use any card stock."
  print-backs: "Print sheet {number} first, and hold it up to a light to see that its two sides line up."
  print-backs-moved: "In these files the backs are moved {right} mm right and {down} mm down, to suit one particular printer."
  print-booklet-lead: "The rulebook."
  print-booklet: "For a small book, print rulebook-booklet.pdf on plain paper, on both sides, flipping on the short edge. Keep the sheets in order, fold the stack in half, and staple it at the fold."
  table-sheets: "Sheets"
  table-pages: "Pages"
  table-material: "Print on"
  table-contents: "What is on them"
  table-no-backs: "{material}, no backs"
  table-tiles: ["{count} tile", "{count} tiles"]
  table-parts: ["{count} part", "{count} parts"]

  # The test on the guide's last two pages
  test-title: "Test of two-sided printing"
  test-print: "Put just this page and the next on one sheet of plain paper, at “Actual size”."
  test-ring: "Hold the sheet up to a light, with this side towards you. The dot on the back should be inside the ring. If it is not, change which edge your printer flips on, and try again."
  test-ladders: "Two long lines on the back show through. On each ladder, read the number of the short line that lies on the long one. If X is from {x_from} to {x_to} and Y is from {y_from} to {y_to}, you are ready to print."
  test-shifted: "Otherwise the backs are off. Your numbers are how many mm they need to be moved in all, to the right (X) and down (Y). Some printers have a setting for this. Whoever made these files can also do it, by giving your two numbers to pnp as --back-offset X,Y. Or print only the odd pages, and use opaque sleeves for cards whose backs are all alike."

  # Folding whole sheets
  fold-score: "Score {sheets} on the dashed middle line, and fold with the print outside."
  fold-glue: "Spread glue over the whole inside, close the sheet and let it dry under a book."
  fold-cut: "When it is dry, cut through both layers from the side that has the cut lines."

  # Cutting
  cut-read-ahead-lead: "Before you cut:"
  cut-read-ahead: "read “Fold and glue” for {names}. Dashed lines are folds, so do not cut them."
  cut-groups-lead: "Cut the groups apart first."
  cut-groups: "On {sheets}, pieces of different sizes lie in separate groups, and one long cut could run through another group."
  cut-straight-lead: "Straight cuts:"
  cut-straight: "{names}. Line up the ruler with the marks at each end, and cut with the knife. A paper trimmer also works."
  cut-shared: "Pieces that touch share one cut."
  cut-own: "Each piece has its own cuts, marked at its corners. Throw away the printed strips between them."
  cut-outline-lead: "Shaped pieces:"
  cut-outline: "{names}. Cut them roughly apart first, then follow each solid outline with scissors."
  cut-loose-backs-lead: "Separate backs:"
  cut-loose-backs: "{names}. Cut out each back too, and glue it behind its front."
  cut-no-backs-lead: "No backs are printed for:"
  cut-no-backs: "{names}. Put cards in opaque sleeves, so that their fronts do not show through."
  cut-needed-backs: "The game needs the backs of {names}, so print those with their backs."

  # Joining the tiles of a large piece
  join-intro: "A piece that is too large for one sheet is printed in parts, called tiles:"
  join-cut: "Where a tile’s edge says “cut off”, cut along the line. Do not cut the edges that say “glue under”."
  join-glue: "Start with tile A1. Put glue on its “glue under” strip, and lay the next tile on it so that the cut edge is on the line and the picture continues. The arrows point to that line. Do the same for the other tiles."
  join-outside: "Last, cut around the outside of the whole piece."
  join-map: "{name}: {sheets}"
  join-others: "Join the other {count} by the small maps on their flaps."

  # Parts that fold
  build-on: "On {sheets}."
  build-flat-part: "The flat part: {names}"
  build-score: "Score the dashed lines with a blunt point and a ruler, then cut along the solid line."
  build-crease: "Crease every fold with the print on the outside."
  net-numbers: "Each tab has a number, and so does the edge that it is glued to. The edges’ numbers are printed outside the cut line, so keep the leftover paper to check them."
  net-glue: "Glue each tab behind its edge, in order from 1. The last side has no tabs: press it down like a lid."
  die-chits: "Cut out the {sides} chits and put them in a cup."
  die-draw: "For each roll, draw one without looking, read it and put it back."
  die-read-corner: "Read a roll at the corner that points up."
  die-stickers: "Cut out the {sides} stickers."
  die-stick: "Stick them on a blank d{sides} with edges of {edge} mm or more."
  die-corners: "Turn them so that the three sides at each corner agree."
  die-each-side: "One goes on each side."
  die-bought: "For a die with ordinary numbers, you can use a bought die with the same number of sides instead."
  dial-note: "Each dial is a pair of discs and a pointer, which may lie on different sheets."
  dial-cut: "Cut out the pair of discs in one piece, and the pointer with its T-shaped stem."
  dial-punch: "Punch out the hole in the front disc. An office punch of {size} mm or 1/4 in fits it."
  dial-stem: "Fold the stem under the pointer and glue it there. Do not get glue on its two small tabs, the “ears”."
  dial-ears: "Bend the ears down, push them through the hole from the printed side, and spread them flat behind it."
  dial-close: "Fold the back disc behind the front one and glue them at the rim only. Turn the pointer once before the glue dries."
  screen-wings: "Fold both side panels towards the player, so that the screen stands up."
  standee-fold: "Fold the figure at its top with the print outside, and glue its halves together down to the feet."
  standee-feet: "Bend one foot outwards and the other foot the other way, so that their print faces up."
  box-score-marks: "With a blunt point and a ruler, score from each short mark beside the box to the one opposite. Then cut along the solid line."
  standee-sole: "Fold the blank panel (the “sole”) under both feet, and glue it to them."
  box-sleeve: "Glue tab 1 behind the free edge of the back, to make a tube."
  box-floor: "At the bottom, fold in the two small flaps, close the floor and tuck in its flap. Glue it if you like."
  box-lid: "Put in the cards, and close the lid in the same way, without glue."

  # What is pointed out in the pictures of those parts
  part-front-disc: "front disc"
  part-back-disc: "back disc"
  part-hole: "hole"
  part-pointer: "pointer"
  part-stem: "stem"
  part-ears: "ears"
  part-foot: "foot"
  part-other-foot: "other foot"
  part-top: "top"
  part-sole: "sole"
  part-lid: "lid"
  part-back: "back"
  part-small-flaps: "small flaps"
  part-tab-1: "tab 1"
  part-floor: "floor"

  # The rulebook
  rulebook-players: ["{counts} player", "{counts} players"]
  rulebook-age: "Age {age}+"
  rulebook-minutes: "{minutes} minutes"
  rulebook-see-page: "(page\u00a0{page})"
  rulebook-box-note: "Note"
  rulebook-box-tip: "Tip"
  rulebook-box-example: "Example"
  rulebook-box-warning: "Important"
  rulebook-box-variant: "House rule"
  rulebook-version: "Version {version}"
  rulebook-parts-total: "Printed pieces in all"
  rulebook-position: "A position in the game"

  # The README for playtesters
  readme-version: "{title}, version {version}"
  readme-paper: "Use the folder for your paper: letter in the United States and Canada, a4 in most other places."
  readme-guide: "Read this first: what to print on what, and what to cut, fold and find."
  readme-sheets: "The pieces. Print at actual size, never scaled to fit."
  readme-rulebook: "The rules. rulebook.html has them too, for a phone."
  readme-report: "When you report on a game, please say which version you played."
  readme-printed-before: "If you have printed this game before:"
  readme-changes: "What has changed, with the old and the new pieces side by side."
  readme-new-pieces: "Only the new and changed pieces. Print it instead of sheets.pdf."
  readme-summary: "What has changed {period}: {summary}."

  # What has changed, in changes.html and in that README
  changes-title: "{title}: what changed"
  changes-versions: "from version {old} to {new}"
  changes-since-printed: "since it was last printed"
  changes-nothing: "nothing has changed"
  changes-only-columns: "only columns have changed"
  changes-rulebook-changed: "the rulebook changed"
  changes-rules-changed: ["{count} rule value changed", "{count} rule values changed"]
  changes-designs-changed: ["{count} design changed", "{count} designs changed"]
  changes-designs-new: ["{count} design added", "{count} designs added"]
  changes-designs-removed: ["{count} design removed", "{count} designs removed"]
  changes-rows-changed: ["{count} table row changed", "{count} table rows changed"]
  changes-rows-new: ["{count} table row added", "{count} table rows added"]
  changes-rows-removed: ["{count} table row removed", "{count} table rows removed"]
  changes-columns-new: "Columns added to {title}: {names}"
  changes-columns-removed: "Columns removed from {title}: {names}"
  changes-rule-values: "Rule values"
  changes-table: "Table {name}"
  changes-changed: "changed"
  changes-new: "new"
  changes-removed: "removed"
  changes-before: "Before"
  changes-now: "Now"
  changes-back: "back"
  changes-copies: ["{count} copy", "{count} copies"]
  changes-count: "Copies"
  changes-material: "Material"
  changes-blank: "(blank)"
  changes-not-set: "not set"
  changes-same-look: "It looks the same as before."
  changes-only-look: "Its layout, its art or a value printed on it has changed."
  changes-old-record: "An older version of pnp made this print record, and did not keep the old cells and pictures. New records keep them."
  changes-to-do: "To bring a printed copy up to date"
  changes-rulebook: "the rulebook"
  changes-take-out: "Take out of the box"

  # For words() and ordinal() in a rulebook that is not in English. Numbers past the list stay figures
  numbers: ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
  ordinal: ["{count}st", "{count}th"]
