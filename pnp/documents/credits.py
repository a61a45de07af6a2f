"""The credits that the icons and art in use ask for."""

from collections.abc import Iterable

from pnp.documents.document import Block, Paragraph, Text
from pnp.model.faces import Asset


def credit_blocks(assets: Iterable[Asset]) -> tuple[Block, ...]:
    credits = sorted({asset.credit for asset in assets if asset.credit})
    return tuple(Paragraph((Text(credit),), small=True) for credit in credits)
