"""Bounds on what a game may ask for. They lie well above real use, and stop a hostile file quickly."""

SPEC_BYTES = 5_000_000  # a spec, a layout file or a template
TABLE_BYTES = 50_000_000  # a table's file, and a workbook once unpacked
ART_BYTES = 100_000_000  # an image or a font
SVG_BYTES = 10_000_000
SVG_ELEMENTS = 100_000  # after every <use> is expanded
SVG_SECONDS = 120  # to make one into pixels
SVG_MEMORY = 4_000_000_000  # bytes to do that, where the system can enforce it
PATTERN_TILES = 250_000  # in one pattern
YAML_VALUES = 500_000  # after every alias is expanded
NESTING = 50  # of YAML, of groups and of `extends`
ROWS = 20_000  # of one table or component
COLUMNS = 1_000
PIECES = 50_000  # copies in the whole box
ELEMENTS = 500_000  # in the whole game, after every `repeat`
FACE_ELEMENTS = 20_000  # on one face, after every `repeat`
SPACES = 5_000  # in one set
PAGES = 5_000
PIXELS = 100_000_000  # of one image, read or written
LENGTH = 2_000.0  # millimetres: a side of a board, or of the paper
TEXT = 20_000  # characters in one text element
TEMPLATE_STEPS = 300_000  # loop turns and calls of one template
TEMPLATE_SECONDS = 10  # of processor time, for work that steps do not count
TEMPLATE_TEXT = 2_000_000  # characters that one template makes
GAME_STEPS = 3_000_000  # loop turns and calls of all the templates in a spec
PLAYERS = 100
