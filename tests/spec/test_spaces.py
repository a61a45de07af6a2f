import math

import pytest

from tests.support.projects import errors, front, game, texts


def board(keys):
    return f"components: {{b: {{kind: board, size: [100, 80], spaces: {{s: {{{keys}}}}}}}}}"


def spaces(tmp_path, keys):
    return game(tmp_path, board(keys)).components["b"].pieces[0].spaces["s"]


def test_a_snaking_line(tmp_path):
    line = spaces(tmp_path, "type: line, values: 0..5, wrap: 3, snake: true, box: [0, 0, 30, 20]")
    assert [(s.value, s.x, s.y) for s in line] == [
        (0, 5, 5),
        (1, 15, 5),
        (2, 25, 5),
        (3, 25, 15),
        (4, 15, 15),
        (5, 5, 15),
    ]
    assert [space.steps for space in (line[0], line[3], line[5])] == [(1, None), (4, 2), (None, 4)]


def test_a_ring_closes_and_its_spaces_keep_their_gap(tmp_path):
    ring = spaces(tmp_path, "type: ring, count: 12, gap: 2, box: [0, 0, 80, 80]")
    assert (ring[11].steps, ring[3].angle) == ((0, 10), 90)
    assert ring[3].x + ring[3].shape.width / 2 == pytest.approx(80)
    assert math.dist((ring[0].x, ring[0].y), (ring[1].x, ring[1].y)) == pytest.approx(ring[0].shape.width + 2)


def test_a_grid_with_regions_and_corners(tmp_path):
    keys = "columns: 8, rows: 8, box: [0, 0, 80, 80], corners: {}"
    keys += ", regions: {red: (space.row + space.column) is odd}"
    grid = spaces(tmp_path, f"type: grid, {keys}")
    assert (len(grid.region("red")), len(grid.corners)) == (32, 49)
    assert (grid[10].label, grid[10].steps, grid[0].neighbours) == ("C2", (2, 11, 18, 9), (1, 8))
    corner = grid.corners[8]
    assert (corner.label, corner.x, corner.y, corner.spaces) == ("B2/C3", 20, 20, (9, 10, 17, 18))


@pytest.mark.parametrize("rows", ["rows: [1, 2, 3, 4, 5, 4, 3]", "rows: 4, columns: 5", "rows: [3, 3, 5, 2]"])
def test_hexes_are_neighbours_exactly_where_they_touch(tmp_path, rows):
    hexes = spaces(tmp_path, f"type: hex, {rows}, skip: space.label == 'B3'")
    width = hexes[0].shape.width
    for space in hexes:
        touching = {o.index for o in hexes if math.dist((space.x, space.y), (o.x, o.y)) < width * 1.001}
        assert touching == {space.index, *space.neighbours}
        assert space.x - width / 2 > 1.49 and space.y + space.shape.height / 2 < 78.51
        for turn, step in enumerate(space.steps):
            if step is not None:
                bearing = math.degrees(math.atan2(hexes[step].x - space.x, space.y - hexes[step].y)) % 360
                assert bearing == pytest.approx(30 + 60 * turn, abs=0.01)


def test_each_space_has_its_layout_and_is_drawn_where_the_face_says(tmp_path):
    loaded = game(
        tmp_path,
        """
        components:
          b:
            kind: board
            size: 60
            spaces:
              type: line
              values: [{value: 1, word: go}, {value: 2, word: stop}]
              layout: {elements: {w: {type: text, text: "{{ space.word }} {{ space.label }}"}}}
            front:
              elements:
                under: {type: text, text: under}
                here: {type: spaces}
                over: {type: text, text: "over {{ spaces.spaces | length }}"}
        """,
    )
    assert texts(front(loaded)) == ["under", "go 1", "stop 2", "over 2"]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("type: line", "`count`"),
        ("type: line, count: 3, values: 1..4", "3 spaces, but 4 values"),
        ("type: line, count: 90, gap: 9", "no room"),
        ("type: grid, rows: 3", "`columns`"),
        ("type: grid, rows: 999, columns: 999", "limit"),
        ("type: ring, count: 3, holds: stones", "no component 'stones'"),
    ],
)
def test_mistakes_are_reported(tmp_path, keys, words):
    [(_, message)] = errors(tmp_path, board(keys))
    assert words in message


def test_spaces_can_be_printed_on_the_back(tmp_path):
    piece = game(tmp_path, board("type: line, values: 7..8, side: back")).components["b"].pieces[0]
    assert (texts(piece.faces["front"]), texts(piece.faces["back"])) == ([], ["7", "8"])
    assert [space.value for space in piece.spaces["s"]] == [7, 8]
