"""Simulated data for models/logistic.stan, and its posterior."""

import numpy as np
from tables import Array


def simulate(rows: int, predictors: int = 20) -> tuple[Array, Array]:
    random = np.random.default_rng(1)
    x = random.normal(size=(rows, predictors)).round(4)
    chance = 1 / (1 + np.exp(-x @ random.normal(0, 0.5, predictors)))
    return x, (random.random(rows) < chance).astype(float)


def laplace(x: Array, y: Array) -> tuple[Array, Array]:
    """The mode by Newton's method, and the sds from the curvature there."""
    beta = np.zeros(x.shape[1])
    for _ in range(12):
        chance = 1 / (1 + np.exp(-x @ beta))
        precision = x.T @ (x * (chance * (1 - chance))[:, None]) + np.eye(len(beta)) / 25
        beta += np.linalg.solve(precision, x.T @ (y - chance) - beta / 25)
    return beta, np.sqrt(np.diag(np.linalg.inv(precision)))
