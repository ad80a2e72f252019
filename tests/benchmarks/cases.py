"""One cell of firms with errors and gaps, from a generator that shares nothing with the product."""

import csv
import math
import random
import statistics

# An item, the one that it scales with, and the usual ratio of the two.
RATIOS = [("wages", "staff", 40), ("turnover", "wages", 7), ("assets", "turnover", 0.6)]
PARTS = [("materials", "turnover", 0.4), ("energy", "materials", 0.1), ("services", "turnover", 0.15)]
BOUND = 4  # an edit allows this many times the usual ratio, or as much less


def true_record(chance, ratios, kinds):
    size, shifts = chance.choice(kinds)
    while True:
        record = {"staff": 2 + round(chance.lognormvariate(size, 0.9))}
        for (item, base, usual), shift in zip(ratios, shifts):
            record[item] = round(record[base] * usual * chance.lognormvariate(shift, 0.3))
        if all(record[base] * usual / BOUND < record[item] < record[base] * usual * BOUND for item, base, usual in ratios):
            return record


def write_case(folder, records, seed, balance):
    """4 items, or 8 with a balance. A quarter of the records get an error, and a tenth a gap. Returns the plan."""
    chance = random.Random(seed)
    ratios = RATIOS + (PARTS if balance else [])
    kinds = [(chance.uniform(1, 4), [chance.gauss(0, 0.3) for _ in ratios]) for _ in range(4)]
    rules = [f"{usual / BOUND} <= {item} / {base} <= {usual * BOUND}" for item, base, usual in ratios]
    items = ["staff"] + [item for item, _, _ in ratios]
    if balance:
        rules.append("costs == " + " + ".join(item for item, _, _ in PARTS))
        items.append("costs")
    folder.mkdir()
    with open(folder / "truth.csv", "w") as truth, open(folder / "reported.csv", "w") as reported:
        writers = [csv.DictWriter(file, items, lineterminator="\n") for file in (truth, reported)]
        for writer in writers:
            writer.writeheader()
        for _ in range(records):
            record = true_record(chance, ratios, kinds)
            if balance:
                record["costs"] = sum(record[item] for item, _, _ in PARTS)
            writers[0].writerow(record)
            if chance.random() < 0.25:
                item = chance.choice(items)
                record[item] = math.ceil(record[item] * chance.choice([10, 100, 0.1, math.exp(chance.uniform(-5, 5))]))
            if chance.random() < 0.1:
                record[chance.choice(items)] = ""
            writers[1].writerow(record)
    (folder / "rules.edits").write_text("\n".join(rules + [f"{item} >= 0" for item in items]) + "\n")
    (folder / "plan.toml").write_text(
        'data = "reported.csv"\nedits = "rules.edits"\n\n[method]\nsyntheses = 1\nburn_in = 500\nthinning = 100\n'
    )
    return folder / "plan.toml"


def log_error(plan, imputed):
    """The mean distance, in logs, of all imputed values from truth.csv; None if the plan has none beside it."""
    if not plan.with_name("truth.csv").exists():
        return None
    with open(plan.with_name("truth.csv")) as file:
        truth = list(csv.DictReader(file))
    distances = []
    for path in imputed:
        with open(path) as file:
            for true, given in zip(truth, csv.DictReader(file)):
                distances += [
                    abs(math.asinh(float(given[item])) - math.asinh(float(true[item]))) for item in true if item != "id"
                ]
    return statistics.fmean(distances)
