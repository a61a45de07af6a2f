# Spanish, translated by a language model. A project's own file of this name replaces any of these entries.
format: 1
words:
  # Numbers and quotation marks
  decimal-mark: ","
  thousands-mark: "\_"
  quotes: ["«", "»", "“", "”"]
  and: "y"
  or: "o"
  and-more: "{names} y {count} más"

  # The labels on sheets
  material-card: "cartulina"
  material-paper: "papel normal"
  material-sticker: "papel adhesivo"
  reprint-title: "{title}, reimpresión"
  sheet-of: "hoja {number} de {total}"
  back-of-sheet: "reverso de la hoja {number}"
  fold-sheet: "doblar por la mitad, pegar y recortar"
  tile-names: "sección {names}"
  tile-cut-off: "cortar y colocar sobre {tile}"
  tile-glue-under: "pegar bajo {tile}"

  # The guide: its title and headings
  guide-title: "Cómo montar el juego"
  guide-sheets: ["{count} hoja {paper}", "{count} hojas {paper}"]
  heading-print: "Imprimir"
  heading-fold: "Doblar las hojas"
  heading-cut: "Recortar"
  heading-join: "Unir las secciones"
  heading-build: "Doblar y pegar"
  heading-household: "Busca en casa"
  heading-notes: "Sobre las piezas impresas"
  heading-credits: "Créditos"
  sheets-named: ["la hoja {numbers}", "las hojas {numbers}"]

  # What the kit takes to make
  heading-needs: "Qué necesitas"
  need-paper-lead: "Papel:"
  need-card: ["{count} hoja {paper} de cartulina, de unos 200 a 250 g/m².", "{count} hojas {paper} de cartulina, de unos 200 a 250 g/m²."]
  need-paper: ["{count} hoja {paper} de papel normal.", "{count} hojas {paper} de papel normal."]
  need-sticker: ["{count} hoja {paper} de papel adhesivo.", "{count} hojas {paper} de papel adhesivo."]
  need-tools-lead: "Herramientas:"
  tool-knife: "un cúter con regla de acero y base de corte (o una guillotina)"
  tool-scissors: "tijeras"
  tool-scoring: "una punta roma para marcar los pliegues (como un bolígrafo sin tinta)"
  tool-glue: "pegamento en barra"
  tool-punch: "una perforadora"
  tool-sleeves: "fundas opacas para cartas"
  need-time-lead: "Tiempo:"
  need-minutes: "Calcula unos {count} minutos, sin contar la impresión."
  need-hours: ["Calcula alrededor de una hora, sin contar la impresión.", "Calcula unas {count} horas, sin contar la impresión."]

  # Printing. An entry that ends in -lead opens its step, in bold
  print-size-lead: "Imprime al 100\_%."
  print-size: "Imprime sheets.pdf en {paper} ({width} × {height} mm) a «Tamaño real», nunca con «Ajustar a la página»."
  print-flip-long-lead: "Imprime a doble cara, girando por el borde largo."
  print-flip-short-lead: "Imprime a doble cara, girando por el borde corto."
  print-both-sides: "Las páginas impares son los anversos y las pares, sus reversos. No omitas las páginas en blanco."
  print-one-side-lead: "Imprime solo por una cara."
  print-folded: "Cada reverso queda frente a su anverso, al otro lado del pliegue."
  print-ruler-lead: "Comprueba la regla."
  print-ruler: "Imprime solo la primera hoja y mide la regla de su borde. Si no mide lo que indica, la impresora está cambiando la escala."
  print-backs-lead: "Comprueba los reversos."
  print-backs-test: "Las dos últimas páginas de esta guía comprueban si tu impresora alinea las dos caras. Pruébalas antes de usar cartulina."
  print-backs: "Imprime primero la hoja {number} y comprueba a contraluz que sus dos caras coinciden."
  print-backs-moved: "En estos archivos, los reversos están desplazados {right} mm a la derecha y {down} mm hacia abajo, para una impresora concreta."
  print-booklet-lead: "El reglamento."
  print-booklet: "Para obtener un cuadernillo, imprime rulebook-booklet.pdf en papel normal, a doble cara y girando por el borde corto. Mantén las hojas en orden, dobla la pila por la mitad y grápala por el pliegue."
  table-sheets: "Hojas"
  table-pages: "Páginas"
  table-material: "Imprimir en"
  table-contents: "Contenido"
  table-no-backs: "{material}, sin reversos"
  table-tiles: ["{count} sección", "{count} secciones"]
  table-parts: ["{count} parte", "{count} partes"]

  # The test on the guide's last two pages
  test-title: "Prueba de impresión a doble cara"
  test-print: "Imprime solo esta página y la siguiente en una misma hoja normal, a «Tamaño real»."
  test-ring: "Mira la hoja a contraluz, con esta cara hacia ti. El punto del reverso debe quedar dentro del círculo. Si no es así, cambia el borde por el que gira la impresora y repite la prueba."
  test-ladders: "Se transparentan dos líneas largas del reverso. En cada escala, lee el número del trazo corto que coincide con la línea larga. Si X está entre {x_from} y {x_to}, e Y entre {y_from} y {y_to}, ya puedes imprimir."
  test-shifted: "Si no, los reversos están desalineados. Tus números son los mm que hay que moverlos en total a la derecha (X) y hacia abajo (Y). Algunas impresoras lo permiten. Quien creó estos archivos también puede dar tus dos números a pnp con --back-offset X,Y. O imprime solo las páginas impares y usa fundas opacas para las cartas de reverso igual."

  # Folding whole sheets
  fold-score: "Marca {sheets} por la línea discontinua central y dobla con la impresión hacia fuera."
  fold-glue: "Extiende pegamento por todo el interior, cierra la hoja y déjala secar bajo un libro."
  fold-cut: "Cuando esté seca, corta las dos capas desde la cara que tiene las líneas de corte."

  # Cutting
  cut-read-ahead-lead: "Antes de recortar:"
  cut-read-ahead: "lee «Doblar y pegar» para {names}. Las líneas discontinuas son pliegues: no las cortes."
  cut-groups-lead: "Separa primero los grupos."
  cut-groups: "En {sheets}, un corte de lado a lado podría atravesar otras piezas."
  cut-straight-lead: "Cortes rectos:"
  cut-straight: "{names}. Corta de marca a marca con un cúter y una regla de acero, o con una guillotina."
  cut-shared: "Las piezas contiguas comparten un corte."
  cut-own: "Cada pieza tiene sus propios cortes, marcados en las esquinas. Lo impreso fuera de ellos se desecha."
  cut-outline-lead: "Por el contorno:"
  cut-outline: "{names}. Separa las piezas sin apurar y luego sigue la línea continua."
  cut-loose-backs-lead: "Reversos aparte:"
  cut-loose-backs: "{names}. Recorta también cada reverso y pégalo detrás de su anverso."
  cut-no-backs-lead: "No se imprimen reversos para:"
  cut-no-backs: "{names}. Unas fundas opacas ocultarán la cara de cada carta."
  cut-needed-backs: "Estos reversos hacen falta para jugar, así que imprímelos también: {names}."

  # Joining the tiles of a large piece
  join-intro: "Una pieza que no cabe en una hoja se imprime en varias secciones:"
  join-cut: "Donde el borde de una sección diga «cortar», corta por la línea. Deja los bordes que digan «pegar bajo»."
  join-glue: "Empieza por A1. Pega cada sección sobre la solapa de la anterior, con el borde cortado sobre la línea y de modo que el dibujo continúe. Las flechas señalan la línea."
  join-outside: "Recorta el contorno al final."
  join-map: "{name}: en {sheets}"
  join-others: "Une las otras {count} siguiendo los pequeños planos de sus solapas."

  # Parts that fold
  build-on: "En {sheets}."
  build-flat-part: "La pieza plana: {names}"
  build-score: "Marca las líneas discontinuas con una punta roma y una regla, y luego recorta por la línea continua."
  build-crease: "Dobla cada pliegue con la impresión hacia fuera."
  net-numbers: "Cada pestaña tiene un número, igual que el borde al que se une. Los números de los bordes quedan fuera del corte, así que guarda el sobrante como guía."
  net-glue: "Pega cada pestaña detrás de su borde, en orden desde el 1. La última cara no tiene pestañas: ciérrala como una tapa."
  die-chits: "Recorta las {sides} fichas y mételas en un vaso."
  die-draw: "En cada tirada, saca una sin mirar, léela y devuélvela."
  die-read-corner: "Lee el resultado en el vértice que apunta hacia arriba."
  die-stickers: "Recorta las {sides} pegatinas."
  die-stick: "Pégalas en un dado en blanco de {sides} caras, con aristas de {edge} mm o más."
  die-corners: "Oriéntalas para que las tres caras de cada vértice coincidan."
  die-each-side: "Va una en cada cara."
  die-bought: "Un dado comprado con las mismas caras sirve en lugar de uno normal."
  dial-note: "Cada dial consta de dos discos y una aguja, que pueden estar en hojas distintas."
  dial-cut: "Recorta los dos discos de una pieza, y la aguja con su vástago en forma de T."
  dial-punch: "Perfora el agujero del disco delantero. Sirve una perforadora de oficina de {size} mm."
  dial-stem: "Dobla el vástago bajo la aguja y pégalo. No pongas pegamento en sus dos orejas."
  dial-ears: "Dobla las orejas hacia abajo, pásalas por el agujero desde la cara impresa y ábrelas por detrás."
  dial-close: "Dobla el disco trasero tras el delantero y pégalos solo por el borde. Gira la aguja una vez antes de que se seque el pegamento."
  screen-wings: "Dobla las dos alas hacia dentro, hacia el jugador, hasta que la pantalla se sostenga."
  standee-fold: "Dobla la figura por su parte superior con la impresión hacia fuera y pega sus mitades hasta los pies."
  standee-feet: "Dobla un pie hacia fuera y el otro pie hacia el lado contrario, con la impresión hacia arriba."
  standee-sole: "Dobla la suela en blanco bajo los dos pies y pégala."
  box-score-marks: "Con una punta roma y una regla, marca desde cada raya corta junto a la caja hasta la de enfrente. Luego recorta por la línea continua."
  box-sleeve: "Pega la pestaña 1 tras el borde libre del dorso para formar un tubo."
  box-floor: "Abajo, dobla hacia dentro las dos solapas pequeñas, cierra el fondo y mete su solapa. Pégala si quieres."
  box-lid: "Mete las cartas y cierra la tapa del mismo modo, sin pegamento."

  # What is pointed out in the pictures of those parts
  part-front-disc: "disco delantero"
  part-back-disc: "disco trasero"
  part-hole: "agujero"
  part-pointer: "aguja"
  part-stem: "vástago"
  part-ears: "orejas"
  part-foot: "pie"
  part-other-foot: "otro pie"
  part-top: "parte superior"
  part-sole: "suela"
  part-lid: "tapa"
  part-back: "dorso"
  part-small-flaps: "solapas pequeñas"
  part-tab-1: "pestaña 1"
  part-floor: "fondo"

  # The rulebook
  rulebook-players: ["{counts} jugador", "{counts} jugadores"]
  rulebook-age: "Desde {age} años"
  rulebook-minutes: "{minutes} minutos"
  rulebook-see-page: "(página\u00a0{page})"
  rulebook-box-note: "Nota"
  rulebook-box-tip: "Consejo"
  rulebook-box-example: "Ejemplo"
  rulebook-box-warning: "Importante"
  rulebook-box-variant: "Regla de la casa"
  rulebook-version: "Versión {version}"
  rulebook-parts-total: "Piezas impresas en total"
  rulebook-position: "Una situación de juego"

  # The README for playtesters
  readme-version: "{title}, versión {version}"
  readme-paper: "Usa la carpeta de tu papel: letter en Estados Unidos y Canadá, a4 en la mayoría de los demás países."
  readme-guide: "Léelo primero: qué imprimir y en qué papel, y qué cortar, doblar y buscar."
  readme-sheets: "Las piezas. Imprime a tamaño real, sin ajustar a la página."
  readme-rulebook: "Las reglas. También están en rulebook.html, para el móvil."
  readme-report: "Cuando comentes una partida, indica con qué versión jugaste."
  readme-printed-before: "Si ya habías impreso este juego:"
  readme-changes: "Lo que ha cambiado, con las piezas antiguas junto a las nuevas."
  readme-new-pieces: "Solo las piezas nuevas o modificadas. Imprímelo en lugar de sheets.pdf."
  readme-summary: "Lo que ha cambiado {period}: {summary}."

  # What has changed, in changes.html and in that README
  changes-title: "{title}: qué ha cambiado"
  changes-versions: "de la versión {old} a la {new}"
  changes-since-printed: "desde la última impresión"
  changes-nothing: "no ha cambiado nada"
  changes-only-columns: "solo han cambiado columnas"
  changes-rulebook-changed: "el reglamento ha cambiado"
  changes-rules-changed: ["{count} valor de regla modificado", "{count} valores de regla modificados"]
  changes-designs-changed: ["{count} diseño modificado", "{count} diseños modificados"]
  changes-designs-new: ["{count} diseño añadido", "{count} diseños añadidos"]
  changes-designs-removed: ["{count} diseño eliminado", "{count} diseños eliminados"]
  changes-rows-changed: ["{count} fila de tabla modificada", "{count} filas de tabla modificadas"]
  changes-rows-new: ["{count} fila de tabla añadida", "{count} filas de tabla añadidas"]
  changes-rows-removed: ["{count} fila de tabla eliminada", "{count} filas de tabla eliminadas"]
  changes-columns-new: "Columnas añadidas a {title}: {names}"
  changes-columns-removed: "Columnas eliminadas de {title}: {names}"
  changes-rule-values: "Valores de las reglas"
  changes-table: "Tabla {name}"
  changes-changed: "modificado"
  changes-new: "nuevo"
  changes-removed: "eliminado"
  changes-before: "Antes"
  changes-now: "Ahora"
  changes-back: "reverso"
  changes-copies: ["{count} copia", "{count} copias"]
  changes-count: "Copias"
  changes-material: "Material"
  changes-blank: "(vacío)"
  changes-not-set: "sin definir"
  changes-same-look: "Tiene el mismo aspecto que antes."
  changes-only-look: "Ha cambiado su maquetación, su ilustración o un valor impreso."
  changes-old-record: "Una versión anterior de pnp registró esta impresión sin guardar las celdas ni las imágenes antiguas. Los registros nuevos sí las guardan."
  changes-to-do: "Para poner al día una copia impresa"
  changes-rulebook: "el reglamento"
  changes-take-out: "Saca de la caja"

  # For words() and ordinal() in a rulebook that is not in English. Numbers past the list stay figures
  numbers: ["cero", "uno", "dos", "tres", "cuatro", "cinco", "seis", "siete", "ocho", "nueve", "diez", "once", "doce"]
  ordinal: ["{count}.º", "{count}.º"]
