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

  # Printing. An entry that ends in -lead opens its step, in bold
  print-size-lead: "Print at 100%."
  print-size: "Print sheets.pdf on {paper} ({width} × {height} mm) at “Actual size”, never “Fit to page”."
  print-flip-long-lead: "Print on both sides, flipping on the long edge."
  print-flip-short-lead: "Print on both sides, flipping on the short edge."
  print-both-sides: "Odd pages are fronts and even pages their backs. Do not skip blank pages."
  print-one-side-lead: "Print on one side only."
  print-folded: "Backs lie across a fold from their fronts."
  print-ruler-lead: "Check the ruler."
  print-ruler: "Print the first sheet alone and measure the ruler at its edge. If it is not as long as it says, the printer is scaling the page."
  print-backs-lead: "Check the backs."
  print-backs: "Hold sheet {number} to the light. If its two sides do not line up, the command “pnp calibrate” measures by how much."
  print-backs-moved: "They are moved {right} mm right and {down} mm down, to suit one particular printer."
  table-sheets: "Sheets"
  table-pages: "Pages"
  table-material: "Print on"
  table-contents: "What is on them"
  table-no-backs: "{material}, no backs"
  table-tiles: ["{count} tile", "{count} tiles"]
  table-parts: ["{count} part", "{count} parts"]

  # Folding whole sheets
  fold-score: "Score {sheets} on the dashed middle line, and fold with the print outside."
  fold-glue: "Spread glue over the whole inside, close the sheet and let it dry under a book."
  fold-cut: "When it is dry, cut through both layers from the side that has the cut lines."

  # Cutting
  cut-read-ahead-lead: "Read ahead for:"
  cut-read-ahead: "{names}. See “Fold and glue” before you cut these out. Never cut a dashed line."
  cut-groups-lead: "Cut the groups apart first."
  cut-groups: "On {sheets}, a cut right across the sheet could run through other pieces."
  cut-straight-lead: "Straight cuts:"
  cut-straight: "{names}. Cut from mark to mark with a knife and a steel ruler, or a trimmer."
  cut-shared: "Neighbours share a cut."
  cut-own: "Each piece has its own cuts, marked at its corners. What is printed outside them is waste."
  cut-outline-lead: "Round the outline:"
  cut-outline: "{names}. Cut roughly apart, then along the solid line."
  cut-loose-backs-lead: "Separate backs:"
  cut-loose-backs: "{names}. Cut out each back too, and glue it behind its front."
  cut-no-backs-lead: "No backs are printed for:"
  cut-no-backs: "{names}. Opaque sleeves will hide a card’s face."
  cut-needed-backs: "The backs of {names} carry something that play needs: print those with backs."

  # Joining the tiles of a large piece
  join-intro: "A piece that is too large for one sheet is printed in parts, called tiles:"
  join-cut: "Where a tile’s edge says “cut off”, cut along the line. Leave the edges that say “glue under”."
  join-glue: "Start with A1. Glue each next tile over its neighbour’s flap, with its cut edge on the line and the picture running on. The arrows point to the line."
  join-outside: "Cut round the outside last."
  join-map: "{name}: {sheets}"
  join-others: "Join the other {count} by the small maps on their flaps."

  # Parts that fold
  build-on: "On {sheets}."
  build-flat-part: "The flat part: {names}"
  build-score: "Score the dashed lines with a blunt point and a ruler, then cut along the solid line."
  build-crease: "Crease every fold with the print on the outside."
  net-numbers: "Each tab has a number, and so has the edge that it meets. The edges’ numbers lie outside the cut, so keep the offcut beside you as a key."
  net-glue: "Glue each tab behind its edge, in order from 1. The last side has no tabs: press it down like a lid."
  die-chits: "Cut out the {sides} chits and put them in a cup."
  die-draw: "For each roll, draw one without looking, read it and put it back."
  die-read-corner: "Read a roll at the corner that points up."
  die-stickers: "Cut out the {sides} stickers."
  die-stick: "Stick them on a blank d{sides} with edges of {edge} mm or more."
  die-corners: "Turn them so that the three sides at each corner agree."
  die-each-side: "One goes on each side."
  die-bought: "A bought die with as many sides will do in place of a plain one."
  dial-note: "Each dial is a pair of discs and a pointer, which may lie on different sheets."
  dial-cut: "Cut out the pair of discs in one piece, and the pointer with its T-shaped stem."
  dial-punch: "Punch out the hole in the front disc. An office punch of {size} mm or 1/4 in fits it."
  dial-stem: "Fold the stem under the pointer and glue it there. Keep its two ears free of glue."
  dial-ears: "Bend the ears down, push them through the hole from the printed side, and spread them flat behind it."
  dial-close: "Fold the back disc behind the front one and glue them at the rim only. Turn the pointer once before the glue dries."
  screen-wings: "Bend both wings away from the outside, towards the player, until the screen stands."
  standee-fold: "Fold the figure at its top with the print outside, and glue its halves together down to the feet."
  standee-feet: "Bend one foot outwards and the other foot the other way, so that their print faces up."
  standee-sole: "Fold the blank sole under both feet and glue it to them."
  box-sleeve: "Glue tab 1 behind the free edge of the back, to make a sleeve."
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
  rulebook-version: "Version {version}"
  rulebook-parts-total: "Printed pieces in all"
  rulebook-position: "A position in the game"

  # For words() and ordinal() in a rulebook that is not in English. Numbers past the list stay figures
  numbers: ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
  ordinal: ["{count}st", "{count}th"]
