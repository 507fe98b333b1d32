"""Prints src/test/resources/org/alea/math/special/values.csv. Needs mpmath.

A row is a method, the error allowed in units of the last place, the size below which that error is
absolute, the value, and the arguments. Usage: special_table.py [POINTS_PER_RANGE]
"""

import math
import random
import sys
from collections.abc import Callable, Iterator

import mpmath as mp

mp.mp.dps = 60
Range = Callable[[], float]
POINTS = int(sys.argv[1]) if sys.argv[1:] else 6


def even(low: float, high: float) -> Range:
    return lambda: random.uniform(low, high)


def decades(low: float, high: float, sign: int = 1, around: float = 0) -> Range:
    return lambda: around + sign * 10 ** random.uniform(low, high)


def rows(name: str, ulps: int, exact: Callable[..., mp.mpf], ranges: list, floor: float = 0) -> Iterator[str]:
    for each in ranges:
        for _ in range(POINTS):
            arguments = [draw() for draw in (each if isinstance(each, tuple) else (each,))]
            value = float(exact(*map(mp.mpf, arguments)))
            if math.isfinite(value):
                yield ",".join([name, str(ulps), *map(repr, [floor, value, *arguments])])


def log_cdf(x: mp.mpf) -> mp.mpf:
    return mp.log(mp.ncdf(x)) if x < 0 else mp.log1p(-mp.ncdf(-x))


def quantile_of_log(log_p: mp.mpf) -> mp.mpf:
    if log_p > -mp.log(2):
        return -quantile_of_log(mp.log(-mp.expm1(log_p)))
    x = -mp.sqrt(-2 * log_p)
    for _ in range(12):
        x -= (log_cdf(x) - log_p) * mp.ncdf(x) / mp.npdf(x)
    return x


def elementary() -> Iterator[str]:
    small = [decades(-300, -1), decades(-18, 0, -1)]
    line = [*small, even(-2, 2), even(-40, 40), even(-745, 709), even(-745, -705)]
    unit = [decades(-300, 0), even(0, 1), decades(-15, -1, -1, 1), decades(-15, -1, 1, 0.5)]
    yield from rows("Elementary.exp", 1, mp.exp, line)
    yield from rows("Elementary.expm1", 2, mp.expm1, line)
    yield from rows("Elementary.log", 1, mp.log, [*unit, even(0.5, 3), decades(-323, 308)])
    yield from rows("Elementary.log1p", 2, mp.log1p, [*small, even(-1, 3), decades(0, 308)])
    yield from rows("Elementary.log1pExp", 3, lambda x: mp.log1p(mp.exp(x)), line)
    yield from rows("Elementary.log1mExp", 3, lambda x: mp.log1p(-mp.exp(x)), [decades(-30, 2.8, -1), even(-2, 0)])
    yield from rows("Elementary.invLogit", 3, lambda x: 1 / (1 + mp.exp(-x)), line)
    yield from rows("Elementary.logit", 3, lambda p: mp.log(p / (1 - p)), unit)


def gamma() -> Iterator[str]:
    positive = [decades(-100, 0), even(0, 3), even(3, 9), even(8, 170), decades(2, 300)]
    zeros = [decades(-15, -1, sign, around) for sign in (-1, 1) for around in (1, 2)]
    negative = [even(-3, 0), even(-150, 0)]
    pairs = [(decades(-5, 15), decades(-5, 15)), (even(0, 20), even(0, 20)), (decades(1, 15), even(0, 9))]
    yield from rows("Gamma.logGamma", 8, mp.loggamma, positive + zeros)
    yield from rows("Gamma.logGamma", 8, lambda x: mp.loggamma(x).real, negative, 2)
    yield from rows("Gamma.gamma", 10, mp.gamma, positive[:-1] + negative)
    yield from rows("Gamma.digamma", 6, mp.digamma, [*positive, decades(-15, -1, 1, 1.4616321449683622)])
    yield from rows("Gamma.digamma", 8, mp.digamma, negative, 4)
    yield from rows("Gamma.trigamma", 8, lambda x: mp.psi(1, x), positive + negative)
    yield from rows("Gamma.tetragamma", 10, lambda x: mp.psi(2, x), positive)
    yield from rows("Gamma.digammaDifference", 32, lambda x, d: mp.digamma(x + d) - mp.digamma(x), pairs)
    yield from rows("Beta.logBeta", 16, lambda a, b: mp.log(mp.beta(a, b)), pairs, 4)
    yield from rows("Beta.logRisingFactorial", 16, lambda x, n: mp.log(mp.rf(x, n)), pairs, 4)
    choices = [(decades(3, 15), decades(-3, 3)), (even(20, 30), even(0, 20))]
    yield from rows("Beta.logChoose", 16, lambda n, k: mp.log(mp.binomial(n, k)), choices, 4)


def normal() -> Iterator[str]:
    line = [decades(-300, 0), even(-1.5, 1.5), even(-6, 6), even(-26, 26)]
    yield from rows("Erf.erf", 2, mp.erf, line)
    yield from rows("Erf.erfc", 6, mp.erfc, line)
    yield from rows("Erf.scaledErfc", 6, lambda x: mp.erfc(x) * mp.exp(x * x), [*line, decades(1, 15)])
    yield from rows("Normal.cdf", 8, mp.ncdf, [*line, even(-38, -26)])
    yield from rows("Normal.logCdf", 8, log_cdf, [*line, even(26, 38), decades(1, 100, -1)])
    yield from rows("Normal.logCdfSlope", 8, lambda x: mp.npdf(x) / mp.ncdf(x), [*line, decades(1, 15, -1)])
    unit = [decades(-300, 0), decades(-12, 0), even(0, 1), decades(-15, -1, -1, 1)]
    yield from rows("Normal.quantile", 8, lambda p: quantile_of_log(mp.log(p)), unit)
    yield from rows("Normal.quantileOfLog", 8, quantile_of_log, [decades(-100, 0, -1), even(-3, 0), decades(0, 24, -1)])


def whole(low: int, high: int) -> Range:
    return lambda: float(random.randint(low, high))


def owens_t(h: mp.mpf, a: mp.mpf) -> mp.mpf:
    cuts = sorted({min(a, cut) for cut in (0, 1, 10, 1 / h, 4 / h, 10 / h, a)})
    return mp.quad(lambda x: mp.exp(-((h * x) ** 2) / 2) / (1 + x * x), cuts) * mp.exp(-h * h / 2) / (2 * mp.pi)


def log_i(v: mp.mpf, x: mp.mpf) -> mp.mpf:
    return mp.log(mp.besseli(v, x, maxterms=10**6))


def rare() -> Iterator[str]:
    waves = [(whole(-4, 4), even(0, 30)), (whole(0, 40), even(40, 300)), (whole(0, 3), decades(2, 12))]
    steep = [(whole(0, 5), decades(-30, -1)), (whole(40, 150), even(1, 38))]
    for name, exact in (("Bessel.first", mp.besselj), ("Bessel.second", mp.bessely)):
        yield from rows(name, 32, exact, waves, 0.25)
        yield from rows(name, 64, exact, steep)
    modified = [*waves[:2], *steep, (whole(700, 900), even(700, 900))]
    yield from rows("ModifiedBessel.first", 8192, mp.besseli, modified[:-1])
    yield from rows("ModifiedBessel.second", 1024, mp.besselk, modified)
    orders = [(even(-1, 5), even(0, 60)), (decades(-2, 2), decades(-10, 8)), (decades(2, 4), decades(2, 4))]
    yield from rows("ModifiedBessel.logI", 64, log_i, orders, 8)
    yield from rows("ModifiedBessel.logISlope", 10**5, lambda v, x: mp.diff(lambda y: log_i(v, y), x), orders, 0.1)
    yield from rows("ModifiedBessel.logISlopeByOrder", 10**4, lambda v, x: mp.diff(lambda u: log_i(u, x), v), orders, 1)
    yield from rows("OwensT.of", 16, owens_t, [(even(0, 5), even(0, 3)), (decades(-5, 1.5), decades(-5, 3))])
    near = [decades(-15, -1, 1, -0.36787944117144233), even(-0.3678, 0), decades(-320, -1, -1)]
    yield from rows("Lambert.principal", 32, mp.lambertw, [*near, even(0, 10), decades(-300, 308)])
    yield from rows("Lambert.lower", 32, lambda x: mp.lambertw(x, -1).real, near)
    yield from rows("Hyperbolic.asinh", 3, mp.asinh, [even(-3, 3), decades(-300, 300)])
    yield from rows("Hyperbolic.acosh", 3, mp.acosh, [decades(-15, 1, 1, 1), decades(0, 300)])
    yield from rows("Hyperbolic.atanh", 3, mp.atanh, [even(-1, 1), decades(-300, 0), decades(-15, -1, -1, 1)])
    yield from rows("Factorials.rising", 16, mp.rf, [(even(-30, 30), whole(0, 40))])


if __name__ == "__main__":
    random.seed(1)
    print(*elementary(), *gamma(), *normal(), *rare(), sep="\n")
