"""Reads what fits and stages write, into NumPy arrays."""

import math
import struct
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


def variational_draws(file: Path) -> dict[str, Array]:
    """Each variable's draws along a first axis, without the first row, which is the mean."""
    header, _, *rows = (line for line in file.read_text().splitlines() if not line.startswith("#"))
    table = np.loadtxt(rows, delimiter=",")
    shapes: dict[str, list[int]] = {}
    for column in header.split(","):
        name, *indices = column.split(".")
        shapes[name] = [int(index) for index in indices]
    variables, start = {}, 0
    for name, shape in shapes.items():
        end = start + math.prod(shape)
        variables[name] = table[:, start:end].reshape([len(table), *shape], order="F")
        start = end
    return variables


def stage_result(folder: Path) -> dict[str, Array]:
    """The values of a stage that has no tuples."""
    values = {}
    with (folder / "result.bin").open("rb") as file:

        def number(layout: str = ">i") -> int:
            return int(struct.unpack(layout, file.read(struct.calcsize(layout)))[0])

        assert number() == 1, "another format"
        for _ in range(number()):
            name = file.read(number(">H")).decode()
            shape = [number() for _ in range(number())]
            assert number() == 0, "a tuple"
            values[name] = np.fromfile(file, ">f8", math.prod(shape)).astype(float).reshape(shape)
    return values
