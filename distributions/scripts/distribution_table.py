"""Writes the table of DistributionTailsTest: python distribution_table.py [NAME...] > distributions.txt

A line holds a function, its arguments, its value and its partial derivatives, all from mpmath.
"""

import math
import sys
from collections.abc import Callable, Iterator, Sequence

from distribution_formulas import DISTRIBUTIONS
from mpmath import log, log1p, mp, mpf

Point = tuple[float, ...]

STANDARD = (-1e160, -1e9, -800.0, -37.0, -5.5, -0.7, 1e-9, 1.3, 9.0, 41.0, 1e4, 1e120)
RATIOS = (1e-250, 1e-14, 2e-3, 0.4, 0.9993, 1.002, 2.5, 45.0, 1e5, 1e200)
UNIT = (1e-280, 1e-13, 2e-3, 0.2997, 0.55, 0.97, 1 - 2**-40)
COUNTS = (0, 1, 7, 60, 1500, 1_000_300, 2_000_000_000)
WITHOUT_LOG_TAILS = {"loglogistic"}
WITHOUT_CDF = {"beta_proportion"}
BY_QUADRATURE = {"skew_normal", "von_mises"}


def grid(outcomes: Sequence[float], *parameters: Point) -> list[Point]:
    return [(y, *p) for p in parameters for y in outcomes]


def around(*parameters: Point, at: int = 0, zs: Sequence[float] = STANDARD) -> list[Point]:
    """Outcomes so many scales from the location, which is the parameter at this position."""
    return [(float(f"{p[at] + z * p[at + 1]:.12g}"), *p) for p in parameters for z in zs]


def scaled(centre: Callable[..., float], *parameters: Point, ratios: Sequence[float] = RATIOS) -> list[Point]:
    return [(float(f"{centre(*p) * r:.12g}"), *p) for p in parameters for r in ratios]


def trials(*parameters: Point) -> list[Point]:
    return [(y, *p) for p in parameters for y in sorted({0, 1, p[0] * 3 // 10, p[0] - 1, p[0]})]


PLAIN = ((0.3, 1.7), (0.0, 1e-12))
POINTS: dict[str, list[Point]] = {
    "normal": around(*PLAIN),
    "std_normal": grid(STANDARD, ()),
    "cauchy": around(*PLAIN),
    "double_exponential": around(*PLAIN),
    "logistic": around(*PLAIN),
    "gumbel": around(*PLAIN, zs=(-600.0, *STANDARD[3:], 800.0)),
    "skew_normal": around((0.3, 1.7, 2.5), (0.0, 1.0, -40.0), (0.0, 1.0, 1e-3), zs=(-800.0, -5.5, -0.7, 0.02, 1.3, 30.0)),
    "skew_double_exponential": around((0.3, 1.7, 0.2), (0.0, 1.0, 1e-12), (0.0, 1.0, 1 - 2**-40)),
    "exp_mod_normal": around((0.3, 1.7, 0.8), (0.0, 1.0, 1e-9), (0.0, 2.0, 1e6), zs=STANDARD[1:-1]),
    "student_t": around((3.5, 0.3, 1.7), (1e-3, 0.0, 1.0), (250.0, 0.0, 1e-9), (1e12, 0.0, 1.0), at=1),
    "pareto_type_2": around((0.0, 1.7, 2.5), (0.0, 1e9, 1e10), (0.0, 1e-5, 1e-6), zs=(1e-30, *RATIOS[1:])),
    "pareto": scaled(lambda m, a: m, (0.6, 2.5), (1e-9, 1e-6), (1e8, 4e3), ratios=(1 + 1e-9, *RATIOS[5:])),
    "lognormal": scaled(lambda m, s: math.exp(m), (0.3, 1.7), (-20.0, 1e-3), (0.5, 300.0)),
    "loglogistic": scaled(lambda s, a: s, (1.7, 2.5), (1e-9, 1e-3), (1e6, 400.0)),
    "gamma": scaled(lambda a, b: a / b, (2.5, 1.7), (1e-9, 1e-9), (0.4, 1e9), (60.0, 0.1), (1e6, 3.0)),
    "chi_square": scaled(lambda n: n, (1.0,), (7.5,), (1e5,)),
    "inv_gamma": scaled(lambda a, b: b / a, (2.5, 1.7), (1e-6, 1e-6), (1e6, 3.0)),
    "inv_chi_square": scaled(lambda n: 1 / n, (1.0,), (7.5,), (1e5,)),
    "scaled_inv_chi_square": scaled(lambda n, s: s * s, (0.01, 1e-5), (7.5, 1.7), (1e5, 30.0)),
    "weibull": scaled(lambda a, s: s, (2.5, 1.7), (1e-3, 1e-9), (1.0, 1e9), (300.0, 2.0)),
    "exponential": scaled(lambda r: 1 / r, (1.7,), (1e-20,), (1e20,)),
    "rayleigh": scaled(lambda s: s, (1.7,), (1e-20,), (1e20,)),
    "frechet": scaled(lambda a, s: s, (2.5, 1.7), (1e-3, 1e-9), (300.0, 2.0)),
    "beta": grid(UNIT, (2.5, 1.7), (1e-8, 3e-8), (0.3, 900.0), (1e9, 0.6), (3e4, 7e4)),
    "beta_proportion": grid(UNIT, (0.3, 4.5), (1e-9, 2.0), (0.3, 1e5)),
    "uniform": grid((1e-30, *UNIT[1:]), (0.0, 1.0), (-2.5, 1.5)),
    "von_mises": grid((-3.1, -1.2, 0.011, 0.7, 3.1), (0.01, 1e-7), (0.01, 2.5), (0.01, 70.0), (0.01, 1e5)),
    "bernoulli": grid((0, 1), (0.3,), (1e-200,), (1 - 2**-50,)),
    "bernoulli_logit": grid((0, 1), *((z,) for z in STANDARD)),
    "binomial": trials((12, 0.3), (40, 1e-100), (900, 1 - 2**-45), (1_000_000, 0.3001), (2_000_000_000, 1e-9)),
    "binomial_logit": trials((12, 0.3), (40, -800.0), (900, 45.0), (2_000_000_000, -0.8473)),
    "beta_binomial": trials((12, 2.5, 1.7), (40, 1e-9, 3e-9), (200, 3e11, 7e11), (2000, 0.4, 600.0)),
    "beta_neg_binomial": grid(COUNTS[:5], (2.5, 3.5, 1.7), (1e-6, 0.2, 4.0), (300.0, 40.0, 8.0), (5.0, 1e9, 2e9)),
    "poisson": grid(COUNTS, (1e-200,), (0.02,), (6.5,), (1400.0,), (1e6,), (1e15,)),
    "poisson_log": grid(COUNTS, (-800.0,), (1.9,), (13.8155,), (600.0,)),
    "neg_binomial": grid(COUNTS, (2.5, 0.4), (1e-9, 1e-9), (1e12, 1e11), (3.0, 1e40), (1e4, 0.01)),
    "neg_binomial_2": grid(COUNTS, (6.5, 2.5), (1e-30, 0.5), (6.5, 1e15), (1e15, 1e-7), (1e6, 1e4)),
    "neg_binomial_2_log": grid(COUNTS, (1.9, 2.5), (-800.0, 0.5), (1.9, 1e15), (800.0, 3.0), (13.8155, 1e7)),
    "yule_simon": grid(COUNTS[1:], (2.5,), (1e-12,), (1e12,)),
    "discrete_range": grid((-3, 0, 9), (-3, 9), (-2_000_000_000, 2_000_000_000)),
    "hypergeometric": grid((0, 4, 12), (12, 15, 20), (12, 30, 2_000_000_000), (100_000, 100_000, 2_000_000_000)),
}


def forms(name: str, point: Sequence[mpf], discrete: bool) -> dict[str, mpf]:
    formulas = DISTRIBUTIONS[name]
    values = {"lpmf" if discrete else "lpdf": formulas.log_density(*point)}
    if formulas.tails:
        with mp.workdps(35 if name in BY_QUADRATURE else mp.dps):
            lower, upper = formulas.tails(*point)
        if name not in WITHOUT_LOG_TAILS:
            values["lcdf"] = log(lower) if lower < upper else log1p(-upper)
            values["lccdf"] = log(upper) if upper < lower else log1p(-lower)
        if name not in WITHOUT_CDF:
            values["cdf"] = lower
    return values


def partials(name: str, point: Point, i: int) -> dict[str, mpf]:
    step = mpf(1e-13 if name in BY_QUADRATURE else 1e-30) * (abs(point[i]) or abs(point[0]))
    right, left = (
        forms(name, [mpf(x) + sign * step * (j == i) for j, x in enumerate(point)], isinstance(point[0], int))
        for sign in (1, -1))
    return {form: (right[form] - left[form]) / (2 * step) for form in right}


def lines(name: str, point: Point) -> Iterator[str]:
    reals = [i for i, x in enumerate(point) if isinstance(x, float)]
    if DISTRIBUTIONS[name].log_density(*map(mpf, point)) < -1e290:
        return
    values = forms(name, [mpf(x) for x in point], isinstance(point[0], int))
    values = {form: value for form, value in values.items() if value > -1e290 and (form != "cdf" or value < 0.99)}
    slopes = [partials(name, point, i) for i in reals]
    for form, value in values.items():
        gradient = [float(slope[form]) for slope in slopes]
        if all(abs(g) < 1e300 for g in gradient):
            cells = (" ".join(map(repr, point)), repr(float(value)), " ".join(f"{g:.11g}" for g in gradient))
            yield ";".join((f"{name}_{form}", *cells))


if __name__ == "__main__":
    mp.dps = 90
    for distribution in sys.argv[1:] or POINTS:
        for arguments in POINTS[distribution]:
            for line in lines(distribution, arguments):
                print(line, flush=True)
