"""The univariate distributions in mpmath, by their textbook definitions.

Each class has the log density and both tails, the smaller of which keeps its relative accuracy.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count, islice

from mpmath import atan2, besseli, cos, erfc, exp, expm1, fsum, inf, log, log1p, loggamma, mp, mpf, pi, quad, sqrt

Tails = tuple[mpf, mpf]
HALF = mpf(0.5)


@dataclass(frozen=True)
class Formulas:
    log_density: Callable[..., mpf]
    tails: Callable[..., Tails] | None = None


def fraction(terms: Iterator[tuple[mpf, mpf]]) -> mpf:
    """a1 / (b1 + a2 / (b2 + ...)), by Lentz's method."""
    a, b = next(terms)
    c, d, value = inf, 1 / b, a / b
    for a, b in terms:
        d, c = 1 / (b + a * d), b + a / c
        value *= c * d
        if abs(c * d - 1) < 256 * mp.eps:
            break
    return value


def lbeta(a: mpf, b: mpf) -> mpf:
    return loggamma(a) + loggamma(b) - loggamma(a + b)


def lchoose(n: mpf, k: mpf) -> mpf:
    return loggamma(n + 1) - loggamma(k + 1) - loggamma(n - k + 1)


def below(p: mpf) -> Tails:
    return p, 1 - p


def above(q: mpf) -> Tails:
    return 1 - q, q


def hazard(h: mpf) -> Tails:
    return -expm1(-h), exp(-h)


def normal(z: mpf) -> Tails:
    if abs(z) > 1e30:
        far = exp(phi(z)) / abs(z)
        return above(far) if z > 0 else below(far)
    return erfc(-z / sqrt(2)) / 2, erfc(z / sqrt(2)) / 2


def phi(z: mpf) -> mpf:
    return -z * z / 2 - log(2 * pi) / 2


def gamma(x: mpf, a: mpf) -> Tails:
    """DLMF 8.5.1 and 8.9.2; mpmath's gammainc gives up at large shapes."""
    front = exp(a * log(x) - x - loggamma(a))
    if x < a + 30:
        return below(front / a * mp.hyp1f1(1, a + 1, x, maxterms=10**7))
    return above(front * fraction((i * (a - i) if i else mpf(1), x + 2 * i + 1 - a) for i in count()))


def beta(x: mpf, rest: mpf, a: mpf, b: mpf) -> Tails:
    """DLMF 8.17.22, where rest = 1 - x."""
    if rest * (a + 1) < x * (b + 1):
        return beta(rest, x, b, a)[::-1]

    def numerator(i: int) -> mpf:
        m = i // 2
        return (-(a + m) * (a + b + m) if i % 2 else m * (b - m)) * x / ((a + i - 1) * (a + i))

    front = exp(a * log(x) + b * log(rest) - lbeta(a, b)) / a
    return below(front * fraction((numerator(i) if i else mpf(1), mpf(1)) for i in count()))


def student(z: mpf, nu: mpf) -> Tails:
    far = beta(nu / (nu + z * z), z * z / (nu + z * z), nu / 2, HALF)[0] / 2
    return below(far) if z < 0 else above(far)


def falling(log_f: Callable[[mpf], mpf], start: mpf, end: mpf, width: mpf) -> mpf:
    """The integral of a function that falls from `start`, over about this width."""
    top = log_f(start)
    cuts = [u for u in (0, 1, 10, 200) if start + u * width < end] + [(end - start) / width]
    return exp(top) * width * quad(lambda u: exp(log_f(start + u * width) - top), cuts, maxdegree=5)


def skew_normal(z: mpf, a: mpf) -> Tails:
    """Owen's integral, taken from the shape to infinity so that nothing cancels."""
    if z > 0:
        return skew_normal(-z, -a)[::-1]
    if a < 0:
        return below(2 * normal(z)[0] - skew_normal(z, -a)[0])
    width = 1 / (z * z * a - z + 1 / (1 + a))
    return below(falling(lambda t: -z * z * (1 + t * t) / 2 - log1p(t * t), a, inf, width) / pi)


def von_mises(y: mpf, m: mpf, k: mpf) -> Tails:
    """From -pi, for a location above 0 and an outcome within pi of it."""

    def beyond(z: mpf) -> mpf:
        return falling(lambda t: k * cos(t), z, pi, 1 / (k * mp.sin(z) + sqrt(k) + 1)) / (2 * pi * besseli(0, k))

    return below(beyond(m - y) + beyond(pi - m)) if y < m else above(beyond(y - m) - beyond(pi - m))


def exp_mod_normal(z: mpf, k: mpf) -> Tails:
    delayed = exp(k * k / 2 - k * z) * normal(z - k)[0]
    return normal(z)[0] - delayed, normal(z)[1] + delayed


def skew_laplace(z: mpf, tau: mpf) -> Tails:
    return below(tau * exp(2 * (1 - tau) * z)) if z < 0 else above((1 - tau) * exp(-2 * tau * z))


def masses(first: mpf, ratio: Callable[[int], mpf]) -> Iterator[mpf]:
    mass = exp(first)
    for k in count():
        yield mass
        mass *= ratio(k)


def beta_binomial(y: mpf, n: mpf, a: mpf, b: mpf) -> Tails:
    each = masses(lbeta(a, n + b) - lbeta(a, b), lambda k: (n - k) * (k + a) / ((k + 1) * (n - k - 1 + b)))
    return fsum(islice(each, int(y) + 1)), fsum(islice(each, int(n - y)))


def beta_neg_binomial(y: mpf, r: mpf, a: mpf, b: mpf) -> Tails:
    with mp.workdps(400):
        each = masses(lbeta(a + r, b) - lbeta(a, b), lambda k: (k + r) * (k + b) / ((k + 1) * (k + r + a + b)))
        return below(fsum(islice(each, int(y) + 1)))


def located(log_density: Callable[..., mpf], tails: Callable[..., Tails]) -> Formulas:
    """A family whose arguments are the outcome, a location, a scale and any shapes."""
    return Formulas(lambda y, m, s, *p: log_density((y - m) / s, *p) - log(s), lambda y, m, s, *p: tails((y - m) / s, *p))


def through(base: Formulas, arguments: Callable[..., tuple[mpf, ...]]) -> Formulas:
    """Another parameterization."""
    return Formulas(lambda y, *p: base.log_density(y, *arguments(*p)), lambda y, *p: base.tails(y, *arguments(*p)))


def odds(t: mpf) -> Tails:
    return 1 / (1 + exp(-t)), 1 / (1 + exp(t))


def log_binomial(y: mpf, n: mpf, log_p: mpf, log_q: mpf) -> mpf:
    return lchoose(n, y) + y * log_p + (n - y) * log_q


GAMMA = Formulas(lambda y, a, b: a * log(b) + (a - 1) * log(y) - b * y - loggamma(a), lambda y, a, b: gamma(b * y, a))
INVERSE = Formulas(lambda y, a, b: GAMMA.log_density(1 / y, a, b) - 2 * log(y), lambda y, a, b: gamma(b / y, a)[::-1])
BETA = Formulas(lambda y, a, b: (a - 1) * log(y) + (b - 1) * log1p(-y) - lbeta(a, b), lambda y, a, b: beta(y, 1 - y, a, b))
WEIBULL = Formulas(lambda y, a, s: log(a / s) + (a - 1) * log(y / s) - (y / s) ** a, lambda y, a, s: hazard((y / s) ** a))
POISSON = Formulas(lambda y, m: y * log(m) - m - loggamma(y + 1), lambda y, m: gamma(m, y + 1)[::-1])
WAITING = Formulas(
    lambda y, a, b: lchoose(y + a - 1, y) - a * log1p(1 / b) - y * log1p(b),
    lambda y, a, b: beta(b / (1 + b), 1 / (1 + b), a, y + 1))
LOGISTIC = located(lambda z: -abs(z) - 2 * log1p(exp(-abs(z))), odds)

DISTRIBUTIONS: dict[str, Formulas] = {
    "normal": located(phi, normal),
    "std_normal": Formulas(phi, normal),
    "cauchy": located(lambda z: -log(pi) - log1p(z * z), lambda z: (atan2(1, -z) / pi, atan2(1, z) / pi)),
    "double_exponential": located(lambda z: -abs(z) - log(2), lambda z: skew_laplace(z, HALF)),
    "logistic": LOGISTIC,
    "gumbel": located(lambda z: -z - exp(-z), lambda z: hazard(exp(-z))[::-1]),
    "skew_normal": located(lambda z, a: log(2) + phi(z) + log(normal(a * z)[0]), skew_normal),
    "skew_double_exponential": located(lambda z, t: log(2 * t * (1 - t)) - 2 * z * (t - (z < 0)), skew_laplace),
    "exp_mod_normal": through(
        located(lambda z, k: log(k) + k * k / 2 - k * z + log(normal(z - k)[0]), exp_mod_normal),
        lambda m, s, rate: (m, s, s * rate)),
    "student_t": through(
        located(lambda z, n: -lbeta(n / 2, HALF) - log(n) / 2 - (n + 1) / 2 * log1p(z * z / n), student),
        lambda n, m, s: (m, s, n)),
    "pareto_type_2": located(lambda z, a: log(a) - (a + 1) * log1p(z), lambda z, a: hazard(a * log1p(z))),
    "pareto": Formulas(lambda y, m, a: log(a / y) - a * log(y / m), lambda y, m, a: hazard(a * log(y / m))),
    "lognormal": Formulas(lambda y, m, s: phi((log(y) - m) / s) - log(s * y), lambda y, m, s: normal((log(y) - m) / s)),
    "loglogistic": Formulas(
        lambda y, s, a: LOGISTIC.log_density(log(y), log(s), 1 / a) - log(y), lambda y, s, a: odds(a * log(y / s))),
    "gamma": GAMMA,
    "chi_square": through(GAMMA, lambda n: (n / 2, HALF)),
    "inv_gamma": INVERSE,
    "inv_chi_square": through(INVERSE, lambda n: (n / 2, HALF)),
    "scaled_inv_chi_square": through(INVERSE, lambda n, s: (n / 2, n * s * s / 2)),
    "weibull": WEIBULL,
    "exponential": through(WEIBULL, lambda rate: (mpf(1), 1 / rate)),
    "rayleigh": through(WEIBULL, lambda s: (mpf(2), sqrt(2) * s)),
    "frechet": Formulas(
        lambda y, a, s: WEIBULL.log_density(1 / y, a, 1 / s) - 2 * log(y), lambda y, a, s: hazard((s / y) ** a)[::-1]),
    "beta": BETA,
    "beta_proportion": through(BETA, lambda m, k: (m * k, (1 - m) * k)),
    "uniform": Formulas(lambda y, a, b: -log(b - a), lambda y, a, b: ((y - a) / (b - a), (b - y) / (b - a))),
    "von_mises": Formulas(lambda y, m, k: k * cos(y - m) - log(2 * pi * besseli(0, k)), von_mises),
    "bernoulli": Formulas(lambda y, p: log(p) if y else log1p(-p), lambda y, p: above(0 * p if y else p)),
    "bernoulli_logit": Formulas(lambda y, t: -log1p(exp(-t if y else t))),
    "binomial": Formulas(
        lambda y, n, p: log_binomial(y, n, log(p), log1p(-p)),
        lambda y, n, p: beta(1 - p, p, n - y, y + 1) if y < n else below(mpf(1))),
    "binomial_logit": Formulas(lambda y, n, t: log_binomial(y, n, -log1p(exp(-t)), -log1p(exp(t)))),
    "beta_binomial": Formulas(lambda y, n, a, b: lchoose(n, y) + lbeta(y + a, n - y + b) - lbeta(a, b), beta_binomial),
    "beta_neg_binomial": Formulas(
        lambda y, r, a, b: lchoose(y + b - 1, y) + lbeta(y + r, a + b) - lbeta(r, a), beta_neg_binomial),
    "poisson": POISSON,
    "poisson_log": Formulas(lambda y, t: POISSON.log_density(y, exp(t))),
    "neg_binomial": WAITING,
    "neg_binomial_2": through(WAITING, lambda m, k: (k, k / m)),
    "neg_binomial_2_log": Formulas(lambda y, t, k: WAITING.log_density(y, k, k / exp(t))),
    "yule_simon": Formulas(lambda y, a: log(a) + lbeta(y, a + 1), lambda y, a: above(y * exp(lbeta(y, a + 1)))),
    "discrete_range": Formulas(lambda y, a, b: -log(b - a + 1), lambda y, a, b: above((b - y) / (b - a + 1))),
    "hypergeometric": Formulas(lambda y, n, a, b: lchoose(a, y) + lchoose(b, n - y) - lchoose(a + b, n)),
}
