"""Runs a program, and tells what it cost."""

import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
BIN = HERE.parent.parent / "build" / "release" / "bin"
os.environ["LANGUAGE"] = "en"  # of the words in report.json


class Cost(NamedTuple):
    seconds: float
    processor: float
    megabytes: float
    output: str


def timed(*command):
    """GNU time forks the program, so that its peak memory is not that of this interpreter."""
    with tempfile.NamedTemporaryFile("r") as usage:
        started = time.perf_counter()
        done = subprocess.run(
            ["time", "-o", usage.name, "-f", "%U %S %M", *map(str, command)], capture_output=True, text=True, check=False
        )
        seconds = time.perf_counter() - started
        if done.returncode:
            sys.exit(f"{' '.join(map(str, command))}\n{done.stderr}")
        user, system, kilobytes = map(float, usage.read().split())
    return Cost(seconds, user + system, kilobytes / 1000, done.stdout)


def cli(*arguments):
    return timed(BIN / "semblance-cli", *arguments)


def sample(name, records, folder, seed):
    """The path of the sample's plan."""
    return Path(cli("sample", name, "--records", records, "--seed", seed, "--out", folder).output.strip())


def with_method(plan, **settings):
    """A copy of a plan, beside it, with these as its method table."""
    text = re.sub(r"^\[method[^\n]*\n(?:(?!\[)[^\n]*\n)*", "", plan.read_text(), flags=re.MULTILINE)
    copy = plan.with_name("benchmark.toml")
    copy.write_text(text + "\n[method]\n" + "".join(f"{key} = {json.dumps(value)}\n" for key, value in settings.items()))
    return copy


def run(plan, out, seed, threads=os.cpu_count()):
    return cli("run", plan, "--out", out, "--seed", seed, "--threads", threads, "--no-measures")


def median_run(plan, out, seed, threads, repeats=5):
    """The first repeat is written to `out`."""
    costs = [run(plan, f"{out}{index or ''}", seed, threads) for index in range(repeats)]
    return sorted(costs)[repeats // 2]


def table_error(plan, original, synthetic):
    """The mean S_pMSE of all two-way tables, with the cost of all measures. An ideal synthesis has 1."""
    cost = cli("compare", original, synthetic, "--plan", plan, "--json")
    tables = json.loads(cost.output)["tables"]
    scores = [table["s_pmse"] for table in tables if len(table["columns"]) == 2 and table["s_pmse"] is not None]
    return statistics.mean(scores) if scores else None, cost


def header(*titles):
    row(*titles)
    row(*["---"] * len(titles))


def row(*cells):
    """A line of a Markdown table, with three significant digits."""

    def text(cell):
        if isinstance(cell, int) or (isinstance(cell, float) and cell >= 100):
            return f"{cell:,.0f}"
        return f"{cell:.3g}" if isinstance(cell, float) else cell or ""

    print("| " + " | ".join(map(text, cells)) + " |", flush=True)
