"""Fills in the values of src/test/resources/functions/calls.txt from the CmdStan that $CMDSTAN names.

Only lines without a value are run, which takes from half a minute to several.
"""

import csv
import json
import os
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[1] / "src/test/resources/functions"
POINT = [0.7, 1.9, 2.3, 0.4, 0.35, 0.0, 0.0]
SIZES = (3, 13)


def program(calls: Sequence[str], in_density: bool) -> str:
    """Generated quantities compile far faster, but a Jacobian shows only in the density."""
    inputs = (FOLDER / "first.stan").read_text() + (FOLDER / "second.stan").read_text()
    branches = "".join(f"if (which == {k}) value = digest({call.split(' == ')[-1]});\n" for k, call in enumerate(calls))
    text = (FOLDER / "program.stan").read_text().replace("// INPUTS", inputs).replace("// CALLS", branches)
    if in_density:
        return text
    return text[: text.rindex("model {")].replace("transformed parameters", "generated quantities")


def build(text: str, executable: Path) -> None:
    executable.with_suffix(".stan").write_text(text)
    subprocess.run(["make", "-s", "-C", os.environ["CMDSTAN"], "O=g", executable], check=True)


def evaluate(executable: Path, count: int, size: int, in_density: bool) -> list[str]:
    data, points, output = (executable.with_name(name) for name in ("data.json", "points.csv", "output.csv"))
    data.write_text(json.dumps({"N": size, "n": 3, "m": 7, "at": POINT}))
    if in_density:
        points = points.with_suffix(".json")
        points.write_text(json.dumps({"params_r": [[k, *POINT] for k in range(count)]}))
        method = ["log_prob", f"unconstrained_params={points}"]
    else:
        rows = [["lp__", "which", *(f"x.{i + 1}" for i in range(len(POINT)))], *([0, k, *POINT] for k in range(count))]
        points.write_text("".join(",".join(map(str, row)) + "\n" for row in rows))
        method = ["generate_quantities", f"fitted_params={points}"]
    subprocess.run([executable, *method, "data", f"file={data}", "output", f"file={output}", "sig_figs=15"], check=True)
    lines = [line for line in output.read_text().splitlines() if not line.startswith("#")]
    return [row["lp__" if in_density else "value"] for row in csv.DictReader(lines)]


def main(scratch: Path) -> None:
    table = FOLDER / "calls.txt"
    lines = table.read_text().splitlines()
    new = [line for line in lines if line and not line.startswith("#") and ";" not in line]
    recorded: dict[str, str] = {}
    for in_density in (True, False):
        if calls := [call for call in new if ("_jacobian" in call) == in_density]:
            executable = scratch / f"calls_{in_density}"
            build(program(calls, in_density), executable)
            for call, *values in zip(calls, *(evaluate(executable, len(calls), n, in_density) for n in SIZES), strict=True):
                recorded[call] = f"{call}; {' '.join(dict.fromkeys(values))}"
    table.write_text("".join(recorded.get(line, line) + "\n" for line in lines))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
