"""Say in a caption how a table's numbers came about."""

from collections.abc import Iterable
from typing import Any

from ornc_bench.report.grid import Grid, kernel_title

_PROTOCOLS = {
    "holdout": "stratified random split",
    "per_class": "random split",
    "kfold": "stratified fold",
    "splits": "given split",
    "gallery": "gallery split",
}
_THRESHOLDS = {
    "paper": "eq. 10 of the paper",
    "optimal": "least training MAE",
    "nearest_centroid": "nearest centroid",
}


def _listed(values: Iterable[Any], joint: str = ", ") -> str:
    return joint.join(dict.fromkeys(map(str, values)))


def _protocol(kind: str, trials: Any) -> str:
    counts = _listed(trials.groupby("cell")["trial"].nunique(), " or ")
    if kind == "per_class":
        sizes = f"{_listed(trials['train_size'])} training rows a class"
    else:
        sizes = f"{_listed(trials.groupby('cell')['n_train'].max().astype(int))} training rows"
    drawn = all(setup["data"]["independent_trials"] for setup in trials["setup"])
    trial = "independent draw" if drawn else _PROTOCOLS[kind]
    return f"{counts} {trial}{'s' * (counts != '1')} with {sizes}"


def _steps(setups: list[Any], group: str) -> str:
    names = []
    for step in (setup[group] for setup in setups if group in setup):
        count = step.get("n_components")
        detail = (
            ""
            if not count
            else f" to {count} dimensions"
            if count >= 1
            else f" to {count:.0%} of the variance"
        )
        names.append(step.get("label", step["name"]) + detail)
    return _listed(names, "; ")


def _kernels(grid: Grid, ran: Any) -> str:
    learners = ran[[not setup["baseline"] for setup in ran["setup"]]]
    if set(learners["kernel"]) <= {"linear"}:
        return "linear" if any(setup["task"] == "ordinal" for setup in learners["setup"]) else ""
    text = _listed(map(kernel_title, learners["kernel"]), " and ")
    if grid.kernels == [""] and learners.groupby("condition")["kernel"].nunique().max() > 1:
        groups = learners.groupby("kernel", sort=False)["label"]
        text = "; ".join(
            f"{kernel_title(kernel)} for {_listed(labels)}" for kernel, labels in groups
        )
    ranks = [kind.split("-")[1] for kind in learners.get("kernel_map", ()) if "-" in str(kind)]
    return text + (
        f" (Nystroem approximation above {_listed(ranks, ' or ')} rows)" if ranks else ""
    )


def _thresholds(ran: Any) -> str:
    rules, own = [], []
    for label, setup in zip(ran["label"], ran["setup"], strict=True):
        if rule := setup["thresholds"]:
            rules.append(_THRESHOLDS.get(str(rule), rule))
        elif setup["task"] == "ordinal" and not setup["baseline"]:
            own.append(label)
    return _listed([*rules, *[f"the method's own for {_listed(own)}"] * bool(own)], "; ")


def _protocol_sentences(grid: Grid) -> str:
    ran = grid.trials[grid.trials["status"] != "unavailable"]
    if ran.empty:
        return "No data set was available."
    setups = list(ran["setup"])
    by_kind = ran.groupby(ran["setup"].map(lambda setup: setup["protocol"]["kind"]), sort=False)
    facts = {
        "Preprocessing": _steps(setups, "preprocess"),
        "Kernel": _kernels(grid, ran),
        "Thresholds": _thresholds(ran),
    }
    protocols = "; ".join(_protocol(kind, trials) for kind, trials in by_kind)
    sentences = [f"{grid.run.metric.title}, mean ± standard deviation over {protocols}."]
    sentences += [f"{name}: {fact}." for name, fact in facts.items() if fact]
    if "pca_components" in ran and (counts := ran["pca_components"].dropna()).nunique() > 1:
        sentences.append(f"PCA kept {counts.min():.0f} to {counts.max():.0f} dimensions.")
    if any(
        part.get("search")
        for setup in setups
        for part in setup.values()
        if isinstance(part, dict) and "name" in part
    ):
        sentences.append("Parameters were chosen by cross-validation on the training rows.")
    return " ".join(sentences)


def caption(grid: Grid, *closing: str) -> str:
    shown = grid.run.shown
    opening = [f"{shown.title}." if shown.title else "", shown.note]
    return " ".join(filter(None, [*opening, _protocol_sentences(grid), *closing]))
