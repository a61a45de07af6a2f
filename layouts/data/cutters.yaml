# Cutting machines. A project's own layouts/data/cutters.yaml adds to them; docs/reference/service-data.md lists the keys.
format: 1
cutters:
  cricut:
    title: Cricut
    source: "Print Then Cut areas: several projects that cite Cricut's help; 72 units an inch: desm-it/slicebug:slicebug/plan/plan.py"
    marks: software
    units: 72
    areas: {Letter: [7.44in, 9.94in], A4: [7.2in, 10.62in]}
    steps:
      - In Design Space, upload a sheet's PNG as a Print Then Cut image and its SVG as a cut file, and give both the sizes in the table.
      - Set the paths of the layer "score" to Score, centre the two on each other, and Attach them.
      - Print from Design Space, which adds its own sensor marks, with its bleed turned off; then cut.
    unknown:
      - The Print Then Cut area is not a full rectangle, and the shape of its corners is not known. If Design Space finds a sheet too large, export again with a wider --margin.

  silhouette:
    title: Silhouette
    source: "Marks and the clear squares at them: fablabnbg/inkscape-silhouette:render_silhouette_regmarks.py; Studio's strokes of 0.5 to 1 mm: Alan-Cha/silhouette-card-maker:page_manager.py; DXF: Malacath-92/Proxy-PDF-Maker:tutorials/AutoCutting/README.md (one source each)"
    marks: corners
    units: 96
    inset: 10
    square: 5
    arm: 20
    stroke: 0.5
    steps:
      - Print print.pdf at actual size. It already bears the registration marks.
      - In Silhouette Studio, set the same paper and turn registration marks on, with the measures given below.
      - Open a sheet's DXF "As-Is", which keeps its size. Lay its layer "page" on the paper's edge and set that layer to No Cut.
      - Cut the layer "cut", and score the layer "score".

  laser:
    title: Laser
    source: "Red cuts and blue scores: purdue.edu/bidc/start/laser-engraving-and-cutting/lineweights-and-colors; lasergarageberlin.de/elemente/this-is-a-title-02; 96 units an inch: arkypita/LaserGRBL issue 1323"
    marks: crosses
    units: 96
    steps:
      - Print print.pdf at actual size, and mount the sheets if you wish.
      - Open a sheet's SVG or DXF. Line up its layer "marks" with the three printed crosses, and turn off that layer and the layer "page".
      - Score the layer "score" first, then cut the layer "cut".
    unknown:
      - Lasers differ in what each colour means, so set --cut-color and --score-color for yours. No allowance is made for the kerf.
