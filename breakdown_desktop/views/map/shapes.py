"""The map's geometry. A point is a complex number, with x as its real part and y, downwards, as the other."""

from typing import NamedTuple


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, middle: complex, width: float, height: float) -> "Box":
        x, y = middle.real, middle.imag
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, point: complex) -> bool:
        return self.left <= point.real <= self.right and self.top <= point.imag <= self.bottom

    def meets(self, other: "Box") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )


class Curve(NamedTuple):
    """A quadratic Bézier curve."""

    start: complex
    control: complex
    end: complex

    @classmethod
    def bent(cls, start: complex, end: complex, bend: float) -> "Curve":
        """Join two points, passing `bend` to one side of the straight line."""
        return cls(start, (start + end) / 2 + 2j * bend * unit(end - start), end)

    def at(self, share: float) -> complex:
        return self._blossom(share, share)

    def heading(self, share: float) -> complex:
        return unit(self._blossom(share, 1) - self._blossom(share, 0))

    def part(self, first: float, last: float) -> "Curve":
        return Curve(self.at(first), self._blossom(first, last), self.at(last))

    def points(self, gap: float) -> list[complex]:
        """List points along the curve, about `gap` apart, from one end to the other."""
        steps = int((abs(self.control - self.start) + abs(self.end - self.control)) / gap) + 1
        return [self.at(step / steps) for step in range(steps + 1)]

    def _blossom(self, a: float, b: float) -> complex:
        return (1 - a) * (1 - b) * self.start + (a + b - 2 * a * b) * self.control + a * b * self.end


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def distance_to_line(point: complex, start: complex, end: complex) -> float:
    """Measure from `point` to the nearest point between `start` and `end`."""
    along = min(1, max(0, ((point - start) / (end - start)).real)) if end != start else 0
    return abs(start + along * (end - start) - point)
