# French, translated by a language model. A project's own file of this name replaces any of these entries.
format: 1
words:
  # Numbers and quotation marks
  decimal-mark: ","
  thousands-mark: "\_"
  quotes: ["«\_", "\_»", "“", "”"]
  and: "et"
  or: "ou"
  and-more: "{names} et {count} de plus"

  # The labels on sheets
  material-card: "papier cartonné"
  material-paper: "papier ordinaire"
  material-sticker: "papier autocollant"
  reprint-title: "{title}, réimpression"
  sheet-of: "feuille {number} sur {total}"
  back-of-sheet: "verso de la feuille {number}"
  fold-sheet: "plier en deux, coller, puis découper"
  tile-names: "section {names}"
  tile-cut-off: "couper, puis poser sur {tile}"
  tile-glue-under: "coller sous {tile}"

  # The guide: its title and headings
  guide-title: "Comment fabriquer le jeu"
  guide-sheets: ["{count} feuille {paper}", "{count} feuilles {paper}"]
  heading-print: "Imprimer"
  heading-fold: "Plier les feuilles"
  heading-cut: "Découper"
  heading-join: "Assembler les sections"
  heading-build: "Plier et coller"
  heading-household: "À trouver chez soi"
  heading-notes: "À propos des pièces imprimées"
  heading-credits: "Crédits"
  sheets-named: ["la feuille {numbers}", "les feuilles {numbers}"]

  # What the kit takes to make
  heading-needs: "Ce qu’il vous faut"
  need-paper-lead: "Papier\_:"
  need-card: ["{count} feuille {paper} de papier cartonné, d’environ 200 à 250 g/m².", "{count} feuilles {paper} de papier cartonné, d’environ 200 à 250 g/m²."]
  need-paper: ["{count} feuille {paper} de papier ordinaire.", "{count} feuilles {paper} de papier ordinaire."]
  need-sticker: ["{count} feuille {paper} de papier autocollant.", "{count} feuilles {paper} de papier autocollant."]
  need-tools-lead: "Outils\_:"
  tool-knife: "un cutter avec une règle en acier et un tapis de découpe (ou un massicot)"
  tool-scissors: "des ciseaux"
  tool-scoring: "une pointe émoussée pour marquer les plis (un stylo bille vide, par exemple)"
  tool-glue: "un bâton de colle"
  tool-punch: "une perforatrice"
  tool-sleeves: "des protège-cartes opaques"
  need-time-lead: "Durée\_:"
  need-minutes: "Comptez environ {count} minutes, sans l’impression."
  need-hours: ["Comptez environ une heure, sans l’impression.", "Comptez environ {count} h, sans l’impression."]

  # Printing. An entry that ends in -lead opens its step, in bold
  print-size-lead: "Imprimez à 100\_%."
  print-size: "Imprimez sheets.pdf sur du papier {paper} ({width} × {height} mm) en «\_Taille réelle\_», jamais avec «\_Ajuster à la page\_»."
  print-flip-long-lead: "Imprimez en recto verso, retourné sur le bord long."
  print-flip-short-lead: "Imprimez en recto verso, retourné sur le bord court."
  print-both-sides: "Les pages impaires sont les rectos, et les pages paires leurs versos. Ne sautez pas les pages blanches."
  print-one-side-lead: "Imprimez en recto seulement."
  print-folded: "Les versos se trouvent en face de leurs rectos, de l’autre côté du pli."
  print-ruler-lead: "Vérifiez la règle."
  print-ruler: "Imprimez d’abord la première feuille seule et mesurez la règle sur son bord. Si elle n’a pas la longueur indiquée, l’imprimante redimensionne la page."
  print-backs-lead: "Vérifiez les versos."
  print-backs-test: "Les deux dernières pages de ce guide vérifient que votre imprimante aligne bien les deux faces. Essayez-les avant d’utiliser du papier cartonné."
  print-backs: "Imprimez d’abord la feuille {number}, et vérifiez à contre-jour que ses deux faces sont alignées."
  print-backs-moved: "Dans ces fichiers, les versos sont décalés de {right} mm vers la droite et de {down} mm vers le bas, pour une imprimante en particulier."
  print-booklet-lead: "Le livret de règles."
  print-booklet: "Pour obtenir un livret, imprimez rulebook-booklet.pdf sur du papier ordinaire, en recto verso, retourné sur le bord court. Gardez les feuilles dans l’ordre, pliez la pile en deux et agrafez-la au pli."
  table-sheets: "Feuilles"
  table-pages: "Pages"
  table-material: "Imprimer sur"
  table-contents: "Contenu"
  table-no-backs: "{material}, sans verso"
  table-tiles: ["{count} section", "{count} sections"]
  table-parts: ["{count} élément", "{count} éléments"]

  # The test on the guide's last two pages
  test-title: "Test d’impression recto verso"
  test-print: "Imprimez seulement cette page et la suivante, sur une même feuille ordinaire, en «\_Taille réelle\_»."
  test-ring: "Tenez la feuille à contre-jour, cette face vers vous. Le point du verso doit se trouver dans le cercle. Sinon, changez le bord de retournement de l’imprimante et recommencez."
  test-ladders: "Deux longs traits du verso se voient par transparence. Sur chaque échelle, lisez le nombre du petit trait qui se superpose au long. Si X est entre {x_from} et {x_to}, et Y entre {y_from} et {y_to}, vous pouvez imprimer."
  test-shifted: "Sinon, les versos sont décalés. Vos nombres indiquent la correction totale à leur donner, en mm, vers la droite (X) et vers le bas (Y). Certaines imprimantes le permettent. La personne qui a créé ces fichiers peut aussi donner vos deux nombres à pnp avec --back-offset X,Y. Ou imprimez les pages impaires seules, et mettez sous protège-cartes opaques les cartes dont les dos sont identiques."

  # Folding whole sheets
  fold-score: "Rainez {sheets} sur la ligne pointillée du milieu, puis pliez, face imprimée à l’extérieur."
  fold-glue: "Encollez tout l’intérieur, refermez la feuille et laissez sécher sous un livre."
  fold-cut: "Une fois la colle sèche, découpez les deux épaisseurs du côté qui porte les traits de coupe."

  # Cutting
  cut-read-ahead-lead: "Avant de découper\_:"
  cut-read-ahead: "lisez «\_Plier et coller\_» pour {names}. Les pointillés sont des plis\_: ne les coupez pas."
  cut-groups-lead: "Séparez d’abord les groupes."
  cut-groups: "Sur {sheets}, une coupe d’un bord à l’autre pourrait traverser d’autres pièces."
  cut-straight-lead: "Coupes droites\_:"
  cut-straight: "{names}. Coupez de repère en repère avec un cutter et une règle en acier, ou au massicot."
  cut-shared: "Les pièces voisines partagent une même coupe."
  cut-own: "Chaque pièce a ses propres coupes, repérées à ses coins. Ce qui est imprimé au-delà est à jeter."
  cut-outline-lead: "Le long du contour\_:"
  cut-outline: "{names}. Séparez grossièrement les pièces, puis suivez le trait plein."
  cut-loose-backs-lead: "Versos séparés\_:"
  cut-loose-backs: "{names}. Découpez aussi chaque verso et collez-le derrière son recto."
  cut-no-backs-lead: "Aucun verso n’est imprimé pour\_:"
  cut-no-backs: "{names}. Des protège-cartes opaques cacheront le recto des cartes."
  cut-needed-backs: "Ces versos servent au jeu, imprimez-les donc aussi\_: {names}."

  # Joining the tiles of a large piece
  join-intro: "Une pièce trop grande pour une feuille est imprimée en plusieurs sections\_:"
  join-cut: "Là où le bord d’une section indique «\_couper\_», coupez le long du trait. Laissez les bords marqués «\_coller sous\_»."
  join-glue: "Commencez par A1. Collez chaque section sur le rabat de sa voisine, bord coupé sur le trait, en raccordant l’image. Les flèches montrent le trait."
  join-outside: "Découpez le pourtour en dernier."
  join-map: "{name}\_: sur {sheets}"
  join-others: "Assemblez les {count} autres d’après les petits plans de leurs rabats."

  # Parts that fold
  build-on: "Sur {sheets}."
  build-flat-part: "La pièce à plat\_: {names}"
  build-score: "Rainez les lignes pointillées avec une pointe émoussée et une règle, puis découpez le long du trait plein."
  build-crease: "Marquez chaque pli, face imprimée à l’extérieur."
  net-numbers: "Chaque languette porte un numéro, comme le bord qu’elle rejoint. Les numéros des bords sont hors de la découpe\_: gardez la chute près de vous comme repère."
  net-glue: "Collez chaque languette derrière son bord, dans l’ordre à partir de 1. La dernière face n’a pas de languette\_: rabattez-la comme un couvercle."
  die-chits: "Découpez les {sides} jetons et mettez-les dans un gobelet."
  die-draw: "À chaque lancer, tirez-en un sans regarder, lisez-le et remettez-le."
  die-read-corner: "Lisez le résultat au sommet qui pointe vers le haut."
  die-stickers: "Découpez les {sides} autocollants."
  die-stick: "Collez-les sur un dé vierge à {sides} faces, d’au moins {edge} mm d’arête."
  die-corners: "Orientez-les pour que les trois faces de chaque sommet concordent."
  die-each-side: "Un par face."
  die-bought: "Un dé du commerce ayant autant de faces peut remplacer un dé ordinaire."
  dial-note: "Chaque cadran comprend deux disques et une aiguille, qui peuvent se trouver sur des feuilles différentes."
  dial-cut: "Découpez les deux disques d’un seul tenant, puis l’aiguille avec sa tige en T."
  dial-punch: "Percez le trou du disque avant. Une perforatrice de bureau de {size} mm convient."
  dial-stem: "Repliez la tige sous l’aiguille et collez-la. Ne mettez pas de colle sur ses deux oreilles."
  dial-ears: "Rabattez les oreilles, passez-les dans le trou depuis la face imprimée, puis écartez-les à plat derrière."
  dial-close: "Repliez le disque arrière derrière l’autre et collez seulement leur bord. Faites tourner l’aiguille une fois avant que la colle sèche."
  screen-wings: "Pliez les deux volets vers l’intérieur, du côté du joueur, jusqu’à ce que le paravent tienne debout."
  standee-fold: "Pliez la figurine à son sommet, face imprimée à l’extérieur, et collez ses deux moitiés jusqu’aux pieds."
  standee-feet: "Pliez un pied vers l’extérieur et l’autre pied dans l’autre sens, face imprimée vers le haut."
  standee-sole: "Repliez la semelle vierge sous les deux pieds et collez-la."
  box-score-marks: "Avec une pointe émoussée et une règle, rainez de chaque petit repère autour de la boîte jusqu’à celui d’en face. Découpez ensuite le long du trait plein."
  box-sleeve: "Collez la languette 1 derrière le bord libre du dos, pour former un fourreau."
  box-floor: "En bas, repliez les deux petits rabats, fermez le fond et rentrez son rabat. Collez-le si vous voulez."
  box-lid: "Rangez les cartes et fermez le couvercle de la même façon, sans colle."

  # What is pointed out in the pictures of those parts
  part-front-disc: "disque avant"
  part-back-disc: "disque arrière"
  part-hole: "trou"
  part-pointer: "aiguille"
  part-stem: "tige"
  part-ears: "oreilles"
  part-foot: "pied"
  part-other-foot: "autre pied"
  part-top: "sommet"
  part-sole: "semelle"
  part-lid: "couvercle"
  part-back: "dos"
  part-small-flaps: "petits rabats"
  part-tab-1: "languette 1"
  part-floor: "fond"

  # The rulebook
  rulebook-players: ["{counts} joueur", "{counts} joueurs"]
  rulebook-age: "Dès {age} ans"
  rulebook-minutes: "{minutes} minutes"
  rulebook-see-page: "(page\u00a0{page})"
  rulebook-box-note: "Remarque"
  rulebook-box-tip: "Conseil"
  rulebook-box-example: "Exemple"
  rulebook-box-warning: "Important"
  rulebook-box-variant: "Règle maison"
  rulebook-version: "Version {version}"
  rulebook-parts-total: "Pièces imprimées en tout"
  rulebook-position: "Une situation de jeu"

  # The README for playtesters
  readme-version: "{title}, version {version}"
  readme-paper: "Ouvrez le dossier de votre papier\_: letter aux États-Unis et au Canada, a4 presque partout ailleurs."
  readme-guide: "À lire en premier\_: quoi imprimer et sur quel papier, quoi découper, plier et trouver."
  readme-sheets: "Les pièces. Imprimez en taille réelle, sans ajuster à la page."
  readme-rulebook: "Les règles. Elles sont aussi dans rulebook.html, pour un téléphone."
  readme-report: "Dans vos retours sur une partie, merci d’indiquer la version jouée."
  readme-printed-before: "Si vous avez déjà imprimé ce jeu\_:"
  readme-changes: "Ce qui a changé, avec les anciennes et les nouvelles pièces côte à côte."
  readme-new-pieces: "Seulement les pièces nouvelles ou modifiées. Imprimez-le à la place de sheets.pdf."
  readme-summary: "Ce qui a changé {period}\_: {summary}."

  # What has changed, in changes.html and in that README
  changes-title: "{title}\_: ce qui a changé"
  changes-versions: "de la version {old} à la version {new}"
  changes-since-printed: "depuis la dernière impression"
  changes-nothing: "rien n’a changé"
  changes-only-columns: "seules des colonnes ont changé"
  changes-rulebook-changed: "le livret de règles a changé"
  changes-rules-changed: ["{count} valeur de règle modifiée", "{count} valeurs de règle modifiées"]
  changes-designs-changed: ["{count} modèle modifié", "{count} modèles modifiés"]
  changes-designs-new: ["{count} modèle ajouté", "{count} modèles ajoutés"]
  changes-designs-removed: ["{count} modèle retiré", "{count} modèles retirés"]
  changes-rows-changed: ["{count} ligne de tableau modifiée", "{count} lignes de tableau modifiées"]
  changes-rows-new: ["{count} ligne de tableau ajoutée", "{count} lignes de tableau ajoutées"]
  changes-rows-removed: ["{count} ligne de tableau retirée", "{count} lignes de tableau retirées"]
  changes-columns-new: "Colonnes ajoutées à {title}\_: {names}"
  changes-columns-removed: "Colonnes retirées de {title}\_: {names}"
  changes-rule-values: "Valeurs des règles"
  changes-table: "Tableau {name}"
  changes-changed: "modifié"
  changes-new: "nouveau"
  changes-removed: "retiré"
  changes-before: "Avant"
  changes-now: "Maintenant"
  changes-back: "verso"
  changes-copies: ["{count} exemplaire", "{count} exemplaires"]
  changes-count: "Exemplaires"
  changes-material: "Support"
  changes-blank: "(vide)"
  changes-not-set: "non défini"
  changes-same-look: "Son aspect n’a pas changé."
  changes-only-look: "Sa mise en page, son illustration ou une valeur imprimée a changé."
  changes-old-record: "Une ancienne version de pnp a noté cette impression, sans garder les anciennes cellules et images. Les prochains relevés les garderont."
  changes-to-do: "Pour mettre à jour un exemplaire imprimé"
  changes-rulebook: "le livret de règles"
  changes-take-out: "À retirer de la boîte"

  # For words() and ordinal() in a rulebook that is not in English. Numbers past the list stay figures
  numbers: ["zéro", "un", "deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf", "dix", "onze", "douze"]
  ordinal: ["{count}er", "{count}e"]
