# Tabletop Simulator. `owner/repo:path` is a file on GitHub.
format: 1
sources:
  - "Fields, sheets, image size, hand zones, tags and snap points: Berserk-Games/Tabletop-Simulator-Knowledge-Base:docs (the vendor); argonui/TTSModManager:testdata/reversing/input.json (a real save)"
  - "A d6's rotations: swlegion/tts:mod/src/StarWarsLegion/D6/Custom_Dice.9ef898.json"
  - "Dice: Berserk-Games/Tabletop-Simulator-Knowledge-Base:docs/img/custom-dice. The d6 is exact. The others are measured on 90 px thumbnails, so are good to about 1%; exact figures are not known"
largest_image: 4096
sheet: [10, 7]
# The vendor gives no sizes, but says that a unit is about an inch. These are heights at scale 1. In the vendor's
# picture of tiles (docs/img/custom-tile/example1.png) upright and landscape ones are equally tall, and a hex is as
# wide as a square. Five users' files give a card's height as 2.94 to 3.2.
tile_height: 2
card_height: 3.06
# The players' colours, in the order that seats take them. A hand zone is tinted with its own.
seats:
  White: [1, 1, 1]
  Red: [0.856, 0.1, 0.094]
  Yellow: [0.905, 0.898, 0.172]
  Green: [0.192, 0.701, 0.168]
  Blue: [0.118, 0.53, 1]
  Purple: [0.627, 0.125, 0.941]
  Orange: [0.956, 0.392, 0.113]
  Teal: [0.129, 0.694, 0.607]
  Pink: [0.96, 0.439, 0.807]
  Brown: [0.443, 0.231, 0.09]
# For side 1, 2, ...: where the middle of its top, its bottom right and its bottom left lie, on a square of `grid`.
dice:
  4:
    type: 0
    grid: 546
    sides: [[3, 282, 131, 47, 261, 282], [540, 57, 411, 290, 285, 57], [541, 538, 282, 538, 411, 303], [136, 300, 265, 538, 5, 538]]
  6:
    type: 1
    grid: 6
    sides: [[1, 6, 0, 4, 2, 4], [1, 2, 2, 4, 0, 4], [3, 4, 4, 6, 2, 6], [3, 2, 4, 4, 2, 4], [5, 2, 6, 4, 4, 4], [5, 6, 4, 4, 6, 4]]
    rotations: [[-90, 0, 0], [0, 0, 0], [0, 0, -90], [0, 0, 90], [0, 0, -180], [90, 0, 0]]
  8:
    type: 2
    grid: 546
    sides: [[102, 365, 199, 537, 7, 537], [308, 175, 404, 347, 214, 347], [206, 328, 114, 156, 302, 156], [443, 533, 348, 362, 539, 362],
            [411, 328, 318, 156, 506, 156], [213, 533, 118, 362, 308, 362], [102, 175, 199, 347, 7, 347], [327, 365, 422, 537, 232, 537]]
  12:
    type: 4
    grid: 546
    sides: [[466, 404, 539, 537, 393, 537], [152, 159, 225, 293, 79, 293], [150, 404, 223, 537, 77, 537], [309, 404, 382, 537, 236, 537],
            [231, 192, 158, 58, 304, 58], [74, 439, 1, 306, 147, 306], [389, 192, 316, 58, 462, 58], [386, 439, 313, 306, 459, 306],
            [74, 192, 1, 58, 147, 58], [229, 439, 156, 306, 302, 306], [309, 159, 382, 293, 236, 293], [467, 159, 540, 293, 394, 293]]
  20:
    type: 5
    grid: 546
    sides: [[277, 417, 218, 314, 336, 314], [478, 114, 419, 8, 537, 8], [277, 262, 218, 158, 336, 158], [142, 417, 83, 314, 201, 314],
            [411, 262, 352, 158, 470, 158], [210, 114, 151, 8, 269, 8], [74, 114, 15, 8, 133, 8], [344, 114, 285, 8, 403, 8],
            [139, 262, 80, 158, 198, 158], [412, 417, 353, 314, 471, 314], [479, 346, 538, 449, 420, 449], [345, 346, 404, 449, 286, 449],
            [411, 32, 470, 136, 352, 136], [277, 32, 336, 136, 218, 136], [72, 346, 131, 449, 13, 449], [71, 189, 130, 292, 12, 292],
            [209, 189, 268, 292, 150, 292], [345, 189, 404, 292, 286, 292], [142, 32, 201, 136, 83, 136], [209, 346, 268, 449, 150, 449]]
