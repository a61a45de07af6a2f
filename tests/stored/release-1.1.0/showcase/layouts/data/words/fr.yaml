format: 1
words:
  sheet-of: "page {number} sur {total}"
