"""Things on an upright page, in points from its top left corner."""

from dataclasses import dataclass
from typing import NamedTuple

Stroke = list[tuple[float, float]]  # the points that a pen went through


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def meets(self, other: "Box | Word") -> bool:
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )

    def holds(self, other: "Box | Word") -> bool:
        """Whether the other's centre is inside this box."""
        across, down = (other.left + other.right) / 2, (other.top + other.bottom) / 2
        return self.left <= across <= self.right and self.top <= down <= self.bottom


class Word(NamedTuple):
    """`start` is the index of its first character on the page, or -1 for a word from OCR or a form field."""

    left: float
    top: float
    right: float
    bottom: float
    text: str
    start: int = -1

    @property
    def box(self) -> Box:
        return Box(*self[:4])


@dataclass(slots=True)
class Line:
    """Words side by side with no wide gap. `edge` is where the line would have had to wrap."""

    words: list[Word]
    text: str
    left: float
    top: float
    right: float
    bottom: float
    edge: float = 0
    is_bold: bool = False
    is_row: bool = False

    @classmethod
    def of(cls, words: list[Word]) -> "Line":
        # A word in the middle sets the height, since bullets and footnote marks have odd ones.
        usual = words[len(words) // 2] if len(words) > 3 else max(words, key=lambda word: len(word.text))
        text = " ".join([word.text for word in words])
        return cls(words, text, words[0].left, usual.top, words[-1].right, usual.bottom)

    @property
    def height(self) -> float:
        return self.bottom - self.top or 1

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2


@dataclass(slots=True)
class Rules:
    """Drawn lines: borders, underlining and strikes."""

    across: list[Box]
    down: list[Box]
