# The names that --paper can take. A project's own layouts/data/papers.yaml adds to them.
format: 1
papers:
  A4: [210, 297]
  Letter: [8.5in, 11in]
  A3: [297, 420]
  A5: [148, 210]
  Legal: [8.5in, 14in]
  Tabloid: [11in, 17in]
