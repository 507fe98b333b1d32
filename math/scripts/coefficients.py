"""Prints the polynomial coefficients of org.alea.math, lowest power first. Needs mpmath.

Each is a Chebyshev fit, printed with the bound on its error. Usage: coefficients.py [NAME...]
"""

import sys
from collections.abc import Callable

import mpmath as mp

mp.mp.dps = 120
NUDGE = mp.mpf(10) ** -30
HALF = mp.mpf(1) / 2
DIGAMMA_ROOT = mp.findroot(mp.digamma, 1.46)


def stirling(w: mp.mpf) -> mp.mpf:
    x = 1 / mp.sqrt(w)
    return x * (mp.loggamma(x) - (x - HALF) * mp.log(x) + x - mp.log(2 * mp.pi) / 2)


def digamma_tail(w: mp.mpf) -> mp.mpf:
    x = 1 / mp.sqrt(w)
    return (mp.log(x) - HALF / x - mp.digamma(x)) / w


def trigamma_tail(w: mp.mpf) -> mp.mpf:
    x = 1 / mp.sqrt(w)
    return (mp.psi(1, x) - 1 / x - w / 2) * x / w


def digamma_core(t: mp.mpf) -> mp.mpf:
    x = t + 3 * HALF
    return x * mp.digamma(x) / (x - DIGAMMA_ROOT)


def scaled_erfc(t: mp.mpf) -> mp.mpf:
    x = 4 * (1 + t) / abs(1 - t)
    return (1 + 2 * x) * mp.exp(x * x) * mp.erfc(x)


def log_tail(w: mp.mpf) -> mp.mpf:
    s = mp.sqrt(w)
    return (2 * mp.atanh(s) / s - 2) / w


# name: (function, interval, number of coefficients)
FITS: dict[str, tuple[Callable[[mp.mpf], mp.mpf], tuple[float, float], int]] = {
    "logGammaCore": (lambda t: mp.loggamma(2 + t) / t, (-0.5, 0.5), 18),
    "stirling": (stirling, (0, 1 / 64), 6),
    "digammaCore": (digamma_core, (-0.5, 0.5), 16),
    "digammaTail": (digamma_tail, (0, 1 / 64), 6),
    "trigammaTail": (trigamma_tail, (0, 1 / 64), 8),
    "erf": (lambda w: mp.erf(mp.sqrt(w)) / mp.sqrt(w) - 1, (0, 1), 12),
    "scaledErfc": (scaled_erfc, (-1, 1), 24),
    "exp": (lambda r: (mp.expm1(r) - r) / r**2, (-0.3466, 0.3466), 10),
    "logTail": (log_tail, (0, 0.02944), 7),
    "unitLogTail": (log_tail, (0, 1 / 9), 10),
}


def main(names: list[str]) -> None:
    for name in names or FITS:
        function, interval, count = FITS[name]
        # The nudge keeps off the removable singularities.
        fit, error = mp.chebyfit(lambda x: function(x + NUDGE), interval, count, error=True)
        print(name, mp.nstr(error, 2), ", ".join(repr(float(c)) for c in reversed(fit)))


if __name__ == "__main__":
    main(sys.argv[1:])
