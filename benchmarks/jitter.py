"""Draws run times as a jitter plot in SVG, on a logarithmic axis."""

import math
import random
from html import escape
from statistics import median

WIDTH, LEFT, RIGHT, TOP, ROW = 860, 250, 100, 64, 52


def readable(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 0.9995 else f"{seconds * 1000:.3g} ms"


def text(x: float, y: float, content: str, style: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" {style}>{escape(content)}</text>'


def jitter_plot(title: str, subtitle: str, times: dict[str, list[float]]) -> str:
    """One row for each name, with a dot for each time in seconds and a bar at their median."""
    least = min(map(min, times.values())) / 1.5
    most = max(map(max, times.values())) * 1.5
    bottom = TOP + ROW * len(times)

    def x(seconds: float) -> float:
        return LEFT + (WIDTH - LEFT - RIGHT) * math.log(seconds / least) / math.log(most / least)

    parts = ['<rect width="100%" height="100%" fill="white"/>']
    parts.append(text(16, 26, title, 'font-size="16" font-weight="bold"'))
    parts.append(text(16, 46, subtitle, 'fill="#555" font-size="12"'))
    parts.append(text(WIDTH - 16, TOP + 4, "median", 'text-anchor="end" fill="#555"'))
    for tick in (digit * 10.0**power for power in range(-5, 5) for digit in (1, 2, 5)):
        if least <= tick <= most:
            parts.append(f'<path d="M{x(tick):.1f} {TOP}V{bottom}" stroke="#ddd"/>')
            parts.append(text(x(tick), bottom + 18, readable(tick), 'text-anchor="middle" font-size="12"'))
    spread = random.Random(1)
    for row, (name, values) in enumerate(times.items()):
        y = TOP + ROW * (row + 0.5)
        colour = "#0072b2" if name.startswith("Alea") else "#d55e00"
        for value in values:
            centre = f'cx="{x(value):.1f}" cy="{y + spread.uniform(-15, 15):.1f}"'
            parts.append(f'<circle {centre} r="2.5" fill="{colour}" opacity="0.5"/>')
        parts.append(f'<path d="M{x(median(values)):.1f} {y - 20}v40" stroke="black" stroke-width="1.5"/>')
        parts.append(text(LEFT - 12, y + 4, name, 'text-anchor="end"'))
        parts.append(text(WIDTH - 16, y + 4, readable(median(values)), 'text-anchor="end"'))
    size = f'width="{WIDTH}" height="{bottom + 32}" viewBox="0 0 {WIDTH} {bottom + 32}"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">'
    return "\n".join([opening, f"<title>{escape(title)}</title>", *parts, "</svg>\n"])
