"""Compares pixels a channel at a time, which is many times faster than NumPy's own `max(axis=2)`."""

from functools import reduce

import numpy as np


def most(pixels):
    """Each pixel's greatest channel. Of truth values, whether any is true."""
    return reduce(np.maximum, np.moveaxis(pixels, 2, 0))


def distance(pixels, color):
    """How far each pixel is from a colour, in the channel that differs most."""
    channels = zip(np.moveaxis(np.asarray(pixels), 2, 0), color, strict=True)
    return reduce(np.maximum, (abs(channel.astype(np.int16) - wanted) for channel, wanted in channels))
