from pathlib import Path

import pytest

from pnp.targets.cutter.machines import CUTTER_KEYS, cutters
from pnp.targets.services.catalogue import PRODUCT_KEYS, SERVICE_KEYS, services
from tests.support.projects import write

MANUAL = Path(__file__).parents[2] / "docs" / "reference/service-data.md"


def test_every_bundled_figure_has_its_source(tmp_path):
    known = services(tmp_path)
    assert list(known) == ["thegamecrafter", "makeplayingcards", "drivethrucards"]
    products = [product for service in known.values() for product in service.products.values()]
    assert all(entry.source for entry in (*known.values(), *products, *cutters(tmp_path).values()))


@pytest.mark.parametrize(
    ("service", "product", "pixels"),
    [
        ("thegamecrafter", "PokerDeck", (825, 1125)),
        ("thegamecrafter", "EuroPokerDeck", (825, 1125)),
        ("thegamecrafter", "SmallHexTile", (675, 600)),
        ("thegamecrafter", "SixFoldBoard", (8175, 5475)),
        ("thegamecrafter", "MediumScreen", (4875, 1425)),
        ("thegamecrafter", "JumboBooklet", (2475, 3075)),
        ("makeplayingcards", "63x88", (816, 1110)),
    ],
)
def test_image_sizes_are_the_published_ones(tmp_path, service, product, pixels):
    service = services(tmp_path)[service]
    assert [side / service.pixel for side in service.image_size(service.products[product])] == pytest.approx(
        pixels
    )


def test_a_projects_product_takes_nothing_from_one_that_pnp_added_later(tmp_path):
    own = "{Business: {for: card, size: [55, 85]}, Hex: {for: card, size: [94, 82]}, Skat: {most: 9}}"
    write(
        tmp_path,
        "layouts/data/services.yaml",
        f"format: 1\nservices: {{makeplayingcards: {{products: {own}}}}}",
    )
    products = services(tmp_path)["makeplayingcards"].products
    assert not products["Business"].pixels and products["Skat"].pixels == (768, 1146)
    assert products["Hex"].shape == "hex"


def test_the_manual_has_every_key():
    text = MANUAL.read_text("utf-8")
    assert [key for key in (*SERVICE_KEYS, *PRODUCT_KEYS, *CUTTER_KEYS) if f"`{key}`" not in text] == []
