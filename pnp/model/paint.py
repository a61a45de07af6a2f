"""What fills a shape, a line or a background."""

from pnp.model.colors import Color

Paint = Color
