"""Runs Alea and CmdStan for the benchmarks, and times them."""

import hashlib
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
MODELS = ROOT / "benchmarks" / "models"
ALEA = os.environ.get("ALEA", str(ROOT / "alea"))


@dataclass
class Cost:
    seconds: float
    peak_mib: float
    output: str


def execute(*command: object, heap: str = "") -> Cost:
    """Runs a command to its end, and exits if it fails."""
    words = [str(word) for word in command]
    environment = {**os.environ, "ALEA_JAVA_OPTS": heap} if heap else None
    with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as err:
        start = time.perf_counter()
        process = subprocess.Popen(words, stdout=out, stderr=err, env=environment)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        out.seek(0)
        err.seek(0)
        if status:
            sys.exit(f"{' '.join(words)} failed:\n{out.read()[-2000:]}{err.read()[-2000:]}")
        return Cost(seconds, usage.ru_maxrss / 1024, out.read())


def manifest(folder: Path) -> dict[str, Any]:
    return dict(json.loads((folder / "run.json").read_text()))


def seconds_per_gradient(command: Sequence[object], folder: Path, draws: int, depth: int = 10) -> float:
    """Of a `sample` command, with a step so small that every tree is full."""
    execute(*command, "--output", folder, "--overwrite", "--chains", 1, "--warmup", 0, "--draws", draws,
            "--step-size", 1e-12, "--max-depth", depth, "--init", 0.5, "--seed", 1)
    run = manifest(folder)
    return float(run["timings"]["sampling"] / (draws * (2**depth - 1)))


def cmdstan(model: Path) -> Path:
    """The model compiled by the installation that $CMDSTAN names, and kept under target."""
    home = os.environ.get("CMDSTAN") or sys.exit("set CMDSTAN to a CmdStan installation")
    path = ROOT / "target" / "cmdstan" / f"model_{hashlib.sha256(home.encode() + model.read_bytes()).hexdigest()[:16]}"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.with_suffix(".stan").write_bytes(model.read_bytes())
        execute("make", "-C", home, path)
    return path


def cmdstan_advi(model: Path, data: Path, output: Path, draws: int, *arguments: str) -> float:
    """Runs CmdStan's mean-field ADVI, and returns the seconds until it begins to write its draws."""
    command = [str(cmdstan(model)), "variational", f"output_samples={draws}", "data", f"file={data}"]
    command += ["random", "seed=1", "output", f"file={output}", *arguments]
    start = time.perf_counter()
    seconds = None
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        assert process.stdout
        lines = []
        for line in process.stdout:
            lines.append(line)
            if line.startswith("Drawing a sample"):
                seconds = time.perf_counter() - start
    if process.returncode or seconds is None:
        sys.exit("".join(lines[-20:]))
    return seconds


@dataclass
class Server:
    process: subprocess.Popen[str]

    def ask(self, *arguments: object) -> str:
        assert self.process.stdin and self.process.stdout
        print(json.dumps({"id": 1, "args": [str(word) for word in arguments]}), file=self.process.stdin, flush=True)
        answer = json.loads(self.process.stdout.readline() or sys.exit("alea serve ended early"))
        if answer["exit"]:
            sys.exit(answer["messages"])
        return str(answer["output"])

    def ticks(self) -> int:
        """Its processor time so far, in user and system mode."""
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return int(fields[11]) + int(fields[12])


@contextmanager
def serve(launcher: Sequence[str] = (ALEA,), *flags: str) -> Iterator[Server]:
    with subprocess.Popen([*launcher, "serve", *flags], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as p:
        yield Server(p)


@contextmanager
def scratch() -> Iterator[Path]:
    """A temporary folder. Alea is built first, so that no timing includes its build."""
    execute(ALEA, "--version")
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)
