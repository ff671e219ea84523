"""The geometry of a hex with a corner at the top."""

import math

from renders.kit.sprites import Point


def hex_corners(centre: Point, radius: float) -> list[Point]:
    """Return the corners, clockwise from the top. `radius` runs from the centre to a corner."""
    angles = [math.radians(60 * corner - 90) for corner in range(6)]
    return [(centre[0] + radius * math.cos(a), centre[1] + radius * math.sin(a)) for a in angles]
