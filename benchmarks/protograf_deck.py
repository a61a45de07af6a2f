"""The benchmark deck for protograf, whose own Python runs this file in the folder of cards.csv.

Its lengths are centimetres. With CARD_IMAGES=1 it also saves a PNG of each card.
"""

import os

import protograf as pg


def coloured_shapes(card):
    """From a function, since protograf 0.6.0 works out a templated colour only for the first card."""
    frame = pg.rectangle(x=0.3, y=0.3, width=5.75, height=8.29, stroke=card.colour, stroke_width=6)
    disc = pg.circle(cx=1.1, cy=1.1, radius=0.5, fill=card.colour)
    return [frame, disc]


def column(name, **style):
    return pg.text(text=pg.T("{{" + name + "}}"), **style)


pg.Create(filename="sheets.pdf", paper="A4", margin=0.9)
pg.Data(filename="cards.csv")
pg.Deck(card_size="poker", grid_marks=True)
cost = column("cost", x=1.1, y=1.28, font_size=14, stroke="white")
title = column("title", x=1.8, y=1.25, font_size=11, align="left")
effect = column("effect", x=0.7, y=4.5, width=4.95, height=3.7, font_size=9, align="left", wrap=True)
pg.Card("*", coloured_shapes, cost, title, effect)
pg.Save(cards=os.environ.get("CARD_IMAGES") == "1", dpi=300)
