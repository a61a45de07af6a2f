# German, translated by a language model. A project's own file of this name replaces any of these entries.
format: 1
words:
  # Numbers and quotation marks
  decimal-mark: ","
  thousands-mark: "."
  quotes: ["„", "“", "‚", "‘"]
  and: "und"
  or: "oder"
  and-more: "{names} und {count} weitere"

  # The labels on sheets
  material-card: "Karton"
  material-paper: "Normalpapier"
  material-sticker: "Etikettenpapier"
  reprint-title: "{title}, Nachdruck"
  sheet-of: "Bogen {number} von {total}"
  back-of-sheet: "Rückseite von Bogen {number}"
  fold-sheet: "mittig falten, kleben, dann schneiden"
  tile-names: "Teilblatt {names}"
  tile-cut-off: "abschneiden, dann auf {tile} legen"
  tile-glue-under: "unter {tile} kleben"

  # The guide: its title and headings
  guide-title: "So wird das Spiel gebastelt"
  guide-sheets: ["{count} Bogen {paper}", "{count} Bögen {paper}"]
  heading-print: "Drucken"
  heading-fold: "Bögen falten"
  heading-cut: "Schneiden"
  heading-join: "Teilblätter zusammenfügen"
  heading-build: "Falten und kleben"
  heading-household: "Aus dem Haushalt"
  heading-notes: "Zu den gedruckten Teilen"
  heading-credits: "Quellen"
  sheets-named: ["Bogen {numbers}", "Bogen {numbers}"]

  # What the kit takes to make
  heading-needs: "Das brauchst du"
  need-paper-lead: "Papier:"
  need-card: ["{count} Bogen Karton in {paper}, etwa 200 bis 250 g/m².", "{count} Bögen Karton in {paper}, etwa 200 bis 250 g/m²."]
  need-paper: ["{count} Blatt Normalpapier in {paper}.", "{count} Blätter Normalpapier in {paper}."]
  need-sticker: ["{count} Bogen Etikettenpapier in {paper}.", "{count} Bögen Etikettenpapier in {paper}."]
  need-tools-lead: "Werkzeug:"
  tool-knife: "ein Bastelmesser mit Stahllineal und Schneidematte (oder eine Schneidemaschine)"
  tool-scissors: "eine Schere"
  tool-scoring: "eine stumpfe Spitze zum Rillen (etwa ein leerer Kugelschreiber)"
  tool-glue: "ein Klebestift"
  tool-punch: "ein Locher"
  tool-sleeves: "blickdichte Kartenhüllen"
  need-time-lead: "Zeit:"
  need-minutes: "Rechne mit etwa {count} Minuten, ohne das Drucken."
  need-hours: ["Rechne mit etwa einer Stunde, ohne das Drucken.", "Rechne mit etwa {count} Stunden, ohne das Drucken."]

  # Printing. An entry that ends in -lead opens its step, in bold
  print-size-lead: "Mit 100\_% drucken."
  print-size: "Drucke sheets.pdf auf {paper} ({width} × {height} mm) mit „Tatsächliche Größe“, nie mit „An Seite anpassen“."
  print-flip-long-lead: "Beidseitig drucken, an der langen Kante gewendet."
  print-flip-short-lead: "Beidseitig drucken, an der kurzen Kante gewendet."
  print-both-sides: "Ungerade Seiten sind Vorderseiten, gerade Seiten ihre Rückseiten. Überspringe keine leeren Seiten."
  print-one-side-lead: "Nur einseitig drucken."
  print-folded: "Die Rückseiten liegen ihren Vorderseiten am Falz gegenüber."
  print-ruler-lead: "Lineal prüfen."
  print-ruler: "Drucke zuerst nur den ersten Bogen und miss das Lineal an seinem Rand. Ist es nicht so lang wie angegeben, skaliert der Drucker die Seite."
  print-backs-lead: "Rückseiten prüfen."
  print-backs-test: "Mit den letzten beiden Seiten dieser Anleitung prüfst du, ob dein Drucker beide Seiten deckungsgleich druckt. Probiere sie aus, bevor du Karton verwendest."
  print-backs: "Drucke zuerst Bogen {number} und prüfe gegen das Licht, ob seine beiden Seiten übereinanderliegen."
  print-backs-moved: "In diesen Dateien sind die Rückseiten für einen bestimmten Drucker um {right} mm nach rechts und {down} mm nach unten verschoben."
  print-booklet-lead: "Das Regelheft."
  print-booklet: "Für ein Heft drucke rulebook-booklet.pdf beidseitig auf Normalpapier, an der kurzen Kante gewendet. Lass die Blätter in ihrer Reihenfolge, falte den Stapel in der Mitte und hefte ihn am Falz."
  table-sheets: "Bögen"
  table-pages: "Seiten"
  table-material: "Drucken auf"
  table-contents: "Inhalt"
  table-no-backs: "{material}, ohne Rückseiten"
  table-tiles: ["{count} Teilblatt", "{count} Teilblätter"]
  table-parts: ["{count} Teil", "{count} Teile"]

  # The test on the guide's last two pages
  test-title: "Test für beidseitigen Druck"
  test-print: "Drucke nur diese und die nächste Seite auf ein Blatt Normalpapier, mit „Tatsächliche Größe“."
  test-ring: "Halte das Blatt mit dieser Seite zu dir gegen das Licht. Der Punkt auf der Rückseite muss im Ring liegen. Wenn nicht, stelle am Drucker die andere Wendekante ein und versuche es erneut."
  test-ladders: "Zwei lange Linien der Rückseite scheinen durch. Lies an jeder Leiter die Zahl des kurzen Strichs ab, der auf der langen Linie liegt. Liegt X zwischen {x_from} und {x_to} und Y zwischen {y_from} und {y_to}, kannst du drucken."
  test-shifted: "Sonst sind die Rückseiten versetzt. Deine Zahlen geben an, um wie viele mm sie insgesamt nach rechts (X) und nach unten (Y) rücken müssen. Manche Drucker können das. Wer diese Dateien erstellt hat, kann deine beiden Zahlen auch mit --back-offset X,Y an pnp geben. Oder drucke nur die ungeraden Seiten und stecke Karten mit gleichen Rückseiten in blickdichte Hüllen."

  # Folding whole sheets
  fold-score: "Rille {sheets} an der gestrichelten Mittellinie und falte mit dem Druck nach außen."
  fold-glue: "Bestreiche die ganze Innenseite mit Kleber, klappe den Bogen zu und lass ihn unter einem Buch trocknen."
  fold-cut: "Schneide nach dem Trocknen von der Seite mit den Schnittlinien durch beide Lagen."

  # Cutting
  cut-read-ahead-lead: "Vor dem Schneiden:"
  cut-read-ahead: "Lies „Falten und kleben“ für {names}. Gestrichelte Linien werden gefaltet, nicht geschnitten."
  cut-groups-lead: "Zuerst die Gruppen trennen."
  cut-groups: "Auf {sheets} könnte ein Schnitt quer über den Bogen andere Teile treffen."
  cut-straight-lead: "Gerade Schnitte:"
  cut-straight: "{names}. Schneide von Marke zu Marke, mit Messer und Stahllineal oder einer Schneidemaschine."
  cut-shared: "Benachbarte Teile teilen sich einen Schnitt."
  cut-own: "Jedes Teil hat eigene Schnitte, die an seinen Ecken markiert sind. Was außerhalb gedruckt ist, ist Abfall."
  cut-outline-lead: "Am Umriss entlang:"
  cut-outline: "{names}. Erst grob trennen, dann an der durchgezogenen Linie schneiden."
  cut-loose-backs-lead: "Einzelne Rückseiten:"
  cut-loose-backs: "{names}. Schneide auch jede Rückseite aus und klebe sie hinter ihre Vorderseite."
  cut-no-backs-lead: "Ohne Rückseiten gedruckt:"
  cut-no-backs: "{names}. Blickdichte Hüllen verbergen die Vorderseite einer Karte."
  cut-needed-backs: "Diese Rückseiten werden im Spiel gebraucht, drucke sie also mit: {names}."

  # Joining the tiles of a large piece
  join-intro: "Was für einen Bogen zu groß ist, wird auf mehrere Teilblätter gedruckt:"
  join-cut: "Wo am Rand „abschneiden“ steht, schneide an der Linie. Ränder, auf denen „kleben“ steht, bleiben dran."
  join-glue: "Beginne mit A1. Klebe jedes weitere Teilblatt auf die Lasche seines Nachbarn, die Schnittkante auf die Linie, sodass das Bild weiterläuft. Die Pfeile zeigen auf die Linie."
  join-outside: "Schneide den Außenrand zuletzt."
  join-map: "{name}: {sheets}"
  join-others: "Füge die übrigen {count} nach den kleinen Plänen auf ihren Laschen zusammen."

  # Parts that fold
  build-on: "Auf {sheets}."
  build-flat-part: "Das flache Teil: {names}"
  build-score: "Rille die gestrichelten Linien mit einer stumpfen Spitze und einem Lineal, dann schneide an der durchgezogenen Linie."
  build-crease: "Knicke jeden Falz mit dem Druck nach außen."
  net-numbers: "Jede Lasche hat eine Nummer, ebenso die Kante, an die sie gehört. Die Nummern der Kanten stehen außerhalb des Schnitts; behalte also das Reststück zum Nachsehen."
  net-glue: "Klebe jede Lasche hinter ihre Kante, der Reihe nach ab 1. Die letzte Seite hat keine Laschen: Drücke sie wie einen Deckel an."
  die-chits: "Schneide die {sides} Plättchen aus und lege sie in einen Becher."
  die-draw: "Ziehe für jeden Wurf blind eines, lies es ab und lege es zurück."
  die-read-corner: "Lies den Wurf an der Ecke ab, die nach oben zeigt."
  die-stickers: "Schneide die {sides} Aufkleber aus."
  die-stick: "Klebe sie auf einen unbedruckten W{sides} mit mindestens {edge} mm Kantenlänge."
  die-corners: "Drehe sie so, dass die drei Seiten an jeder Ecke übereinstimmen."
  die-each-side: "Auf jede Seite kommt einer."
  die-bought: "Ein gekaufter Würfel mit ebenso vielen Seiten kann einen gewöhnlichen ersetzen."
  dial-note: "Jede Drehscheibe besteht aus zwei Scheiben und einem Zeiger, die auf verschiedenen Bögen liegen können."
  dial-cut: "Schneide beide Scheiben in einem Stück aus, und den Zeiger mit seinem T-förmigen Stiel."
  dial-punch: "Stanze das Loch in der Vorderscheibe aus. Ein Bürolocher mit {size} mm passt."
  dial-stem: "Falte den Stiel unter den Zeiger und klebe ihn fest. Seine beiden Ohren bleiben ohne Kleber."
  dial-ears: "Biege die Ohren nach unten, stecke sie von der bedruckten Seite durch das Loch und spreize sie dahinter flach."
  dial-close: "Falte die Rückscheibe hinter die vordere und verklebe sie nur am Rand. Drehe den Zeiger einmal, bevor der Kleber trocknet."
  screen-wings: "Biege beide Flügel nach innen zum Spieler hin, bis der Sichtschirm steht."
  standee-fold: "Falte die Figur an ihrer Oberkante mit dem Druck nach außen und klebe die Hälften bis zu den Füßen zusammen."
  standee-feet: "Biege einen Fuß nach außen und den anderen Fuß zur Gegenseite, sodass der Druck nach oben zeigt."
  standee-sole: "Falte die unbedruckte Sohle unter beide Füße und klebe sie fest."
  box-score-marks: "Rille mit einer stumpfen Spitze und einem Lineal von jeder kurzen Marke neben der Schachtel zur gegenüberliegenden. Schneide dann an der durchgezogenen Linie."
  box-sleeve: "Klebe Lasche 1 hinter die freie Kante der Rückseite, sodass eine Hülse entsteht."
  box-floor: "Falte unten die beiden Seitenlaschen ein, schließe den Boden und stecke seine Lasche ein. Wer mag, klebt sie fest."
  box-lid: "Lege die Karten hinein und schließe den Deckel ebenso, aber ohne Kleber."

  # What is pointed out in the pictures of those parts
  part-front-disc: "Vorderscheibe"
  part-back-disc: "Rückscheibe"
  part-hole: "Loch"
  part-pointer: "Zeiger"
  part-stem: "Stiel"
  part-ears: "Ohren"
  part-foot: "Fuß"
  part-other-foot: "anderer Fuß"
  part-top: "Oberkante"
  part-sole: "Sohle"
  part-lid: "Deckel"
  part-back: "Rückseite"
  part-small-flaps: "Seitenlaschen"
  part-tab-1: "Lasche 1"
  part-floor: "Boden"

  # The rulebook
  rulebook-players: ["{counts} Person", "{counts} Personen"]
  rulebook-age: "Ab {age} Jahren"
  rulebook-minutes: "{minutes} Minuten"
  rulebook-see-page: "(Seite\u00a0{page})"
  rulebook-box-note: "Hinweis"
  rulebook-box-tip: "Tipp"
  rulebook-box-example: "Beispiel"
  rulebook-box-warning: "Wichtig"
  rulebook-box-variant: "Hausregel"
  rulebook-version: "Version {version}"
  rulebook-parts-total: "Gedruckte Teile insgesamt"
  rulebook-position: "Eine Spielsituation"

  # The README for playtesters
  readme-version: "{title}, Version {version}"
  readme-paper: "Nimm den Ordner für dein Papier: letter in den USA und Kanada, a4 fast überall sonst."
  readme-guide: "Zuerst lesen: was du worauf druckst und was du schneidest, faltest und besorgst."
  readme-sheets: "Die Spielteile. In tatsächlicher Größe drucken, nie an die Seite anpassen."
  readme-rulebook: "Die Regeln. Fürs Handy stehen sie auch in rulebook.html."
  readme-report: "Wenn du von einer Partie berichtest, nenne bitte die gespielte Version."
  readme-printed-before: "Wenn du dieses Spiel schon gedruckt hast:"
  readme-changes: "Die Änderungen, mit alten und neuen Teilen nebeneinander."
  readme-new-pieces: "Nur die neuen und geänderten Teile. Drucke es statt sheets.pdf."
  readme-summary: "Änderungen {period}: {summary}."

  # What has changed, in changes.html and in that README
  changes-title: "{title}: Änderungen"
  changes-versions: "von Version {old} zu {new}"
  changes-since-printed: "seit dem letzten Druck"
  changes-nothing: "nichts hat sich geändert"
  changes-only-columns: "nur Spalten haben sich geändert"
  changes-rulebook-changed: "das Regelheft wurde geändert"
  changes-rules-changed: ["{count} Regelwert geändert", "{count} Regelwerte geändert"]
  changes-designs-changed: ["{count} Motiv geändert", "{count} Motive geändert"]
  changes-designs-new: ["{count} Motiv hinzugefügt", "{count} Motive hinzugefügt"]
  changes-designs-removed: ["{count} Motiv entfernt", "{count} Motive entfernt"]
  changes-rows-changed: ["{count} Tabellenzeile geändert", "{count} Tabellenzeilen geändert"]
  changes-rows-new: ["{count} Tabellenzeile hinzugefügt", "{count} Tabellenzeilen hinzugefügt"]
  changes-rows-removed: ["{count} Tabellenzeile entfernt", "{count} Tabellenzeilen entfernt"]
  changes-columns-new: "Neue Spalten in {title}: {names}"
  changes-columns-removed: "Entfernte Spalten in {title}: {names}"
  changes-rule-values: "Regelwerte"
  changes-table: "Tabelle {name}"
  changes-changed: "geändert"
  changes-new: "neu"
  changes-removed: "entfernt"
  changes-before: "Vorher"
  changes-now: "Jetzt"
  changes-back: "Rückseite"
  changes-copies: ["{count} Exemplar", "{count} Exemplare"]
  changes-count: "Exemplare"
  changes-material: "Material"
  changes-blank: "(leer)"
  changes-not-set: "nicht festgelegt"
  changes-same-look: "Es sieht aus wie vorher."
  changes-only-look: "Das Layout, das Bild oder ein aufgedruckter Wert hat sich geändert."
  changes-old-record: "Ein älteres pnp hat diesen Druck vermerkt, ohne die alten Zellen und Bilder zu speichern. Neue Vermerke enthalten sie."
  changes-to-do: "So aktualisierst du ein gedrucktes Spiel"
  changes-rulebook: "das Regelheft"
  changes-take-out: "Aus der Schachtel nehmen"

  # For words() and ordinal() in a rulebook that is not in English. Numbers past the list stay figures
  numbers: ["null", "eins", "zwei", "drei", "vier", "fünf", "sechs", "sieben", "acht", "neun", "zehn", "elf", "zwölf"]
  ordinal: ["{count}.", "{count}."]
