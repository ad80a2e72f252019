"""Semblance beside the R packages of the same methods, on one thread each.

Our time is the whole command, with reading and writing. The peer's is that of its sampler alone.
"""

import json
import statistics
import subprocess
import tomllib

from cases import log_error, write_case
from timing import HERE, header, median_run, row, sample, table_error, timed, with_method


def installed(*packages):
    script = "; ".join(f"library({package})" for package in packages)
    found = subprocess.run(f"Rscript -e '{script}'", shell=True, capture_output=True, check=False).returncode == 0
    if not found:
        print(f"Left out, as it needs R with {' and '.join(packages)}.")
    return found


def edit_imputation(folder, options):
    if not installed("EditImputeCont", "posterior"):
        return
    plans = options.plans or [
        write_case(folder / "ratios", 4000, options.seed, balance=False),
        write_case(folder / "balance", 1500, options.seed, balance=True),
    ]
    header("case", "program", "seconds", "MB", "log error", "effective size", "speed ratio", "ratio of effective samples a second")
    for index, plan in enumerate(plans):
        ours, theirs = folder / f"ours_{index}_", folder / f"theirs_{index}"
        theirs.mkdir()
        names = tomllib.loads(plan.read_text())
        peer = timed("Rscript", HERE / "edit_peer.R", plan.parent / names["data"], plan.parent / names["edits"], theirs, options.seed)
        peer_seconds, peer_size = map(float, peer.output.splitlines()[-1].split())
        cost = median_run(plan, ours, options.seed, threads=1)
        quantities = json.loads((ours / "report.json").read_text())["models"][0]["convergence"]
        size = statistics.median(each["effective_size"] for each in quantities if each["quantity"].startswith("total"))
        ratio = peer_seconds / cost.seconds
        name = plan.parent.name
        row(name, "EditImputeCont", peer_seconds, peer.megabytes, log_error(plan, theirs.glob("*.csv")), peer_size, "", "")
        error = log_error(plan, ours.glob("imputed/*.csv"))
        row(name, "Semblance", cost.seconds, cost.megabytes, error, size, ratio, ratio * size / peer_size)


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
