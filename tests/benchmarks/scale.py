"""How edit-synthesis grows with threads, with the records of one cell, and to a whole census."""

import shutil
from concurrent.futures import ThreadPoolExecutor

from cases import write_case
from features import on_screen
from timing import header, row, run, sample, with_method


def threads(folder, options):
    plan = write_case(folder / "case", 100_000, options.seed, balance=True)
    one, two = (run(plan, folder / f"with_{count}", options.seed, count) for count in (1, 2))
    # Two programs that share nothing show the most that this machine's second core can give.
    with ThreadPoolExecutor() as pool:
        pair = max(pool.map(lambda name: run(plan, folder / name, options.seed, 1).seconds, "ab"))
    header("records", "seconds on one thread", "on two", "ratio", "ratio of two separate programs")
    row(100_000, one.seconds, two.seconds, one.seconds / two.seconds, 2 * one.seconds / pair)


def growth(folder, options):
    header("records", "seconds", "MB", "processor µs a record", "bytes a record")
    for records in (10_000, 100_000, 1_000_000):
        plan = write_case(folder / "case", records, options.seed, balance=True)
        cost = run(plan, folder / "case/run", options.seed)
        row(records, cost.seconds, cost.megabytes, 1e6 * cost.processor / records, 1e6 * cost.megabytes / records)
        shutil.rmtree(folder / "case")


def census(folder, options):
    plan = with_method(sample("nation", 4_000_000, folder / "nation", options.seed), burn_in=500, thinning=100)
    cost = run(plan, folder / "run", options.seed)
    header("records", "minutes", "processor minutes", "MB", "MB written")
    written = sum(path.stat().st_size for path in (folder / "run").rglob("*.csv"))
    row(4_000_000, cost.seconds / 60, cost.processor / 60, cost.megabytes, written / 1e6)
    print(flush=True)
    on_screen("benchmark_workbench", folder / "run")
