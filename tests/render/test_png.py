from concurrent.futures import ThreadPoolExecutor

import pytest

from pnp.display.drawing import Page
from pnp.model.findings import GameError, OptionError
from pnp.render.face_pages import face_page
from pnp.render.png import page_images, png_files
from tests.support.pages import differing_share, rasterise
from tests.support.scenes import RED, box, card, opened, photograph, picture, scenes


def red_card():
    return card(box(-9, -9, 99, 120))


@pytest.mark.parametrize(
    ("bleed", "options", "size"),
    [
        (0, {}, (750, 1050)),
        (3.175, {}, (825, 1125)),
        (0, {"dpi": 100}, (250, 350)),
        (3.048, {}, (822, 1122)),
    ],
)
def test_size_and_resolution_are_exact_and_art_reaches_every_edge(bleed, options, size):
    (data,) = png_files([face_page(red_card(), bleed=bleed)], **options)
    image = opened(data)
    assert (image.mode, image.size) == ("RGB", size)
    assert image.info["dpi"] == pytest.approx((options.get("dpi", 300),) * 2, abs=0.02)
    assert image.getcolors() == [(size[0] * size[1], RED[:3])]


def test_transparent_pages_are_clear_where_nothing_is_drawn():
    page = Page(30, 10, (box(0, 0, 10, 10), box(10, 0, 10, 10, RED.faded(0.5))))
    image = opened(next(png_files([page], dpi=25.4, transparent=True)))
    assert image.getpixel((5, 5)) == (255, 0, 0, 255)
    assert image.getpixel((15, 5)) == pytest.approx((255, 0, 0, 128), abs=1)
    assert image.getpixel((25, 5))[3] == 0


@pytest.mark.parametrize("transparent", [False, True])
def test_files_hold_exactly_the_pixels_of_flat_art_and_of_photographs(transparent):
    pages = [*scenes().values(), Page(40, 30, (picture(photograph(), 0, 0, 40, 30),))]
    options = {"dpi": 101, "transparent": transparent}
    for data, image in zip(png_files(pages, **options), page_images(pages, **options), strict=True):
        assert opened(data).tobytes() == image.tobytes()
        assert opened(data).info["dpi"] == pytest.approx((101, 101), abs=0.02)


def test_pixels_match_the_pdf():
    pages = list(scenes().values())
    for page, image in zip(pages, page_images(pages, dpi=4 * 25.4), strict=True):
        assert differing_share(image, rasterise([page])) < 0.005


def test_threads_change_neither_bytes_nor_order():
    pages = list(scenes().values())
    expected = list(png_files(pages, dpi=60))
    with ThreadPoolExecutor(3) as pool:
        runs = pool.map(lambda jobs: list(png_files(pages, dpi=60, jobs=jobs)), (2, 3, 16))
        assert list(runs) == [expected] * 3


def test_too_many_pixels_are_refused_before_any_are_drawn():
    with pytest.raises(GameError, match=r"2000 x 1000 mm would be 23,622 x 11,811 pixels"):
        png_files([Page(9, 9, ()), Page(2000, 1000, ())])


@pytest.mark.parametrize("options", [{"dpi": 0}, {"dpi": float("nan")}, {"dpi": 100_001}])
def test_an_impossible_size_is_refused(options):
    with pytest.raises(OptionError):
        png_files([Page(9, 9, ())], **options)


def test_no_pages_give_no_files():
    assert list(png_files([], jobs=2)) == []
