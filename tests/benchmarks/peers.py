"""Semblance beside the R packages of the same methods, on one thread each.

Our time is the whole command, with reading and writing. The peer's is that of its sampler alone.
"""

import json
import statistics
import subprocess
import tomllib
from typing import NamedTuple

from cases import log_error, write_case
from timing import HERE, header, median_run, row, run, sample, table_error, timed, with_method


def installed(*packages):
    script = "; ".join(f"library({package})" for package in packages)
    found = subprocess.run(f"Rscript -e '{script}'", shell=True, capture_output=True, check=False).returncode == 0
    if not found:
        print(f"Left out, as it needs R with {' and '.join(packages)}.")
    return found


class EditRun(NamedTuple):
    seconds: float
    megabytes: float
    log_error: float | None
    effective_size: float


def their_edit_run(plan, out, seed):
    out.mkdir()
    names = tomllib.loads(plan.read_text())
    cost = timed("Rscript", HERE / "edit_peer.R", plan.parent / names["data"], plan.parent / names["edits"], out, seed)
    seconds, size = map(float, cost.output.splitlines()[-1].split())
    return EditRun(seconds, cost.megabytes, log_error(plan, out.glob("*.csv")), size)


def our_edit_run(plan, out, seed):
    cost = run(plan, out, seed, threads=1)
    quantities = json.loads((out / "report.json").read_text())["models"][0]["convergence"]
    size = statistics.median(each["effective_size"] for each in quantities if each["quantity"].startswith("total"))
    return EditRun(cost.seconds, cost.megabytes, log_error(plan, out.glob("imputed/*.csv")), size)


def typical(runs):
    return EditRun(*(None if None in values else statistics.geometric_mean(values) for values in zip(*runs)))


def edit_imputation(folder, options):
    """An effective size varies severalfold with the seed: the peer gets three, and ours eight after each."""
    if not installed("EditImputeCont", "posterior"):
        return
    plans = options.plans or [
        write_case(folder / "ratios", 4000, options.seed, balance=False),
        write_case(folder / "balance", 1500, options.seed, balance=True),
    ]
    header("case", "program", "seconds", "MB", "log error", "effective size", "speed ratio", "ratio of effective samples a second")
    for index, plan in enumerate(plans):
        theirs, ours = [], []
        for _ in range(3):
            theirs.append(their_edit_run(plan, folder / f"theirs_{index}_{len(theirs)}", options.seed + len(theirs)))
            for _ in range(8):
                ours.append(our_edit_run(plan, folder / f"ours_{index}_{len(ours)}", options.seed + len(ours)))
        peer, own = typical(theirs), typical(ours)
        ratio = peer.seconds / own.seconds
        row(plan.parent.name, "EditImputeCont", *peer, "", "")
        row(plan.parent.name, "Semblance", *own, ratio, ratio * own.effective_size / peer.effective_size)


def synthesis(folder, options):
    if not installed("synthpop"):
        return
    plans = options.plans or [sample("residents", 10_000, folder / "residents", options.seed)]
    header("case", "method", "program", "seconds", "MB", "S_pMSE", "speed ratio")
    for index, given in enumerate(plans):
        for method in ("cart", "parametric"):
            # Both programs get the items alone, with no edits and nothing kept.
            case = folder / f"{method}_{index}"
            case.mkdir()
            names = tomllib.loads(given.read_text())
            items = names.get("columns", {}).get("items", [])
            peer = timed("Rscript", HERE / "synthesis_peer.R", given.parent / names["data"], method, case, options.seed, *items)
            peer_seconds = float(peer.output.splitlines()[-1])
            (case / "plan.toml").write_text('data = "original.csv"\n')
            plan = with_method(case / "plan.toml", name=method, syntheses=1)
            cost = median_run(plan, case / "ours", options.seed, threads=1)
            peer_error, error = (
                table_error(plan, case / "original.csv", case / path)[0]
                for path in ("theirs.csv", "ours/synthetic/synthetic_1_1.csv")
            )
            name = given.parent.name
            row(name, method, "synthpop", peer_seconds, peer.megabytes, peer_error, "")
            row(name, method, "Semblance", cost.seconds, cost.megabytes, error, peer_seconds / cost.seconds)
