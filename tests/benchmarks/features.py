"""Every method, format, measure and page action, on the fictional samples."""

import shutil
import subprocess

from timing import BIN, cli, header, row, run, sample, table_error, with_method

MIXED = ["cart", "ctree", "forest", "parametric", "sample", "copula-frequency", "copula-one-hot", "meac", "geomask"]
# By sample. These methods need the settings of their sample's own plan.
PRIVATE = {"establishments": ["establishment-privacy"], "commuters": ["commuting"]}
METHODS = {"furniture": ["edit-synthesis"], "residents": MIXED} | PRIVATE


def methods(folder, options):
    header("method", "sample", "records", "seconds", "processor", "MB", "S_pMSE", "seconds for all measures")
    for name, names in METHODS.items():
        for records in options.sizes:
            plan = sample(name, records, folder / f"{name}{records}", options.seed)
            for method in names:
                settings = {"imputations": 1, "burn_in": 500, "thinning": 500} if method == "edit-synthesis" else {}
                used = plan if name in PRIVATE else with_method(plan, name=method, syntheses=1, **settings)
                out = folder / "run"
                cost = run(used, out, options.seed)
                error, measuring = table_error(used, out / "original.csv", out / "synthetic/synthetic_1_1.csv")
                row(method, name, records, *cost[:3], error, measuring.seconds)
                shutil.rmtree(out)


def files(folder, options):
    header("format", "records", "file MB", "seconds from CSV", "MB", "seconds to CSV", "MB")
    for records in options.sizes:
        data = sample("manufacturing", records, folder / str(records), options.seed).with_name("original.csv")
        for suffix in ("csv", "xlsx", "dta", "sav", "xpt"):
            path = data.with_name(f"copy.{suffix}")
            writing = cli("convert", data, "--to", path)
            reading = cli("convert", path, "--to", data.with_name(f"from_{suffix}.csv"))
            size = path.stat().st_size / 1e6
            row(suffix, records, size, writing.seconds, writing.megabytes, reading.seconds, reading.megabytes)
    print(flush=True)
    subprocess.run([BIN / "benchmark_engine"], check=True)


def on_screen(program, *arguments):
    subprocess.run(["xvfb-run", "-a", "-s", "-screen 0 1366x768x24", BIN / program, *arguments], check=True)


def measures(_folder, _options):
    on_screen("benchmark_compare", "--benchmark_filter=allMeasures|eachMeasure")


def window(_folder, _options):
    on_screen("benchmark_workbench")
    on_screen("benchmark_compare", "--benchmark_filter=change")
