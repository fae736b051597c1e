"""Draws the speed-up on each family from the benchmark's report: chart.py REPORT.md CHART.svg"""

import math
import sys
from collections.abc import Callable, Iterator
from html import escape
from pathlib import Path
from typing import NamedTuple

WIDTH, LEFT, RIGHT, TOP, BOTTOM = 720, 110, 70, 64, 34
ROW, BAR = 30, 18

# The chart has a background of its own, since a page's theme need not be the system's.
STYLE = """
svg { --paper: #fff; --ink: #1f2328; --faint: #59636e; --rule: #d1d9e0; --bar: #0969da;
      font: 13px system-ui, sans-serif }
@media (prefers-color-scheme: dark) {
  svg { --paper: #0d1117; --ink: #f0f6fc; --faint: #9198a1; --rule: #3d444d; --bar: #4493f8 }
}
.paper { fill: var(--paper) }
.bar { fill: var(--bar) }
line { stroke: var(--rule) }
text { fill: var(--ink); dominant-baseline: central }
.title { font-size: 15px; font-weight: 600 }
.note, .tick { fill: var(--faint) }
.tick { text-anchor: middle }
.name { text-anchor: end }
.value { font-weight: 600; stroke: var(--paper); stroke-width: 4px; paint-order: stroke }
"""
TITLE = "Times as fast as a textbook search"
NOTE = "One break, distance only, on a logarithmic scale"


class Bar(NamedTuple):
    family: str
    label: str
    speed_up: float


def tables(report: str) -> Iterator[list[dict[str, str]]]:
    """The rows of each Markdown table, by their headings."""
    for block in report.split("\n\n"):
        lines = [[cell.strip(" `") for cell in line.strip("|").split("|")]
                 for line in block.splitlines() if line.startswith("|")]
        if len(lines) > 2:
            yield [dict(zip(lines[0], cells)) for cells in lines[2:]]


def read_bars(report: str) -> list[Bar]:
    """From the first table that holds each family to the textbook search."""
    for rows in tables(report):
        if {"Family", "Textbook", "Speed-up"} <= rows[0].keys():
            return [Bar(row["Family"], row["Speed-up"],
                        float(row["Speed-up"].rstrip("×").replace(",", ""))) for row in rows]
    return []


def text(kind: str, x: float, y: float, words: str) -> str:
    return f'<text class="{kind}" x="{x:.1f}" y="{y:.1f}">{escape(words)}</text>'


def draw_bar(bar: Bar, y: float, x_of: Callable[[float], float]) -> Iterator[str]:
    """Bars start at 1×, so that a slower search would point left."""
    left, right = sorted((x_of(1), x_of(bar.speed_up)))
    yield text("name", LEFT - 10, y, bar.family)
    yield (f'<rect class="bar" x="{left:.1f}" y="{y - BAR / 2:.1f}" '
           f'width="{right - left:.1f}" height="{BAR}" rx="2"/>')
    yield text("value", right + 6, y, bar.label)


def draw(bars: list[Bar]) -> Iterator[str]:
    powers = [math.log10(bar.speed_up) for bar in bars]
    low, high = min(0, math.floor(min(powers))), max(1, *powers)
    floor = TOP + ROW * len(bars)

    def x_of(speed_up: float) -> float:
        return LEFT + (math.log10(speed_up) - low) / (high - low) * (WIDTH - LEFT - RIGHT)

    summary = ", ".join(f"{bar.family} {bar.label}" for bar in bars)
    yield (f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" '
           f'viewBox="0 0 {WIDTH} {floor + BOTTOM}" role="img">')
    yield f"<title>{TITLE}: {escape(summary)}</title><style>{STYLE}</style>"
    yield '<rect class="paper" width="100%" height="100%" rx="6"/>'
    yield text("title", 16, 22, TITLE)
    yield text("note", 16, 43, NOTE)
    for power in range(low, math.floor(high) + 1):
        x = x_of(10**power)
        yield f'<line x1="{x:.1f}" x2="{x:.1f}" y1="{TOP}" y2="{floor}"/>'
        yield text("tick", x, floor + 14, f"{10**power:,}×")
    for index, bar in enumerate(bars):
        yield from draw_bar(bar, TOP + ROW * (index + 0.5), x_of)
    yield "</svg>\n"


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    report, chart = map(Path, sys.argv[1:])
    bars = read_bars(report.read_text(encoding="utf-8"))
    if not bars:
        sys.exit(f"{report} has no Search table; `make bench ONLY=search` prints one.")
    chart.write_text("\n".join(draw(bars)), encoding="utf-8")


if __name__ == "__main__":
    main()
