"""Run the named parts, or all, and write them to results/bench/."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pandas as pd
from matplotlib import rc_context
from threadpoolctl import threadpool_limits

from ornc_bench import ORS2S, SVORIMC, QPOrNCP
from ornc_bench.report.figures.drawing import (
    RC,
    Drawing,
    add_legend_below,
    make_panels,
    style_series,
)
from ornc_bench.report.files import save_table
from ornc_bench.report.table import Table, format_for_terminal, tabulate_frame
from scripts.bench import assumption, baselines, features, inference, peers, reading, scale
from scripts.bench.common import real_data, timed

_OUT = Path("results/bench")


def _peers() -> Table:
    races = list(peers.races())
    if wrong := [race for race in races if not race.agrees]:
        raise SystemExit(f"Not the same answer as the peer: {wrong}")
    frame = pd.DataFrame(
        [
            (
                r.work,
                r.peer,
                r.check,
                r.our_seconds,
                r.peer_seconds,
                r.peer_seconds / r.our_seconds,
            )
            for r in races
        ],
        columns=["Work", "Peer", "Ours and theirs", "Ours (s)", "Peer (s)", "Ratio"],
    )
    text = "One thread each. Median time; objectives are compared by their relative difference."
    return tabulate_frame("peers", text, frame, [".4f", ".2f", ".0f"])


def _scale() -> Table:
    columns = ["Work", "Seconds", "Peak MB", "Gap"]
    text = "One linear fit on one thread. Memory is the whole process's peak, data included."
    frame = pd.DataFrame(scale.large_fits(), columns=columns)
    return tabulate_frame("scale", text, frame, [".3f", ".0f", ".0e"])


def _baselines() -> Table:
    columns = ["Method", "Peer", "Measure", "Ours", "Theirs", "Ours (s)", "Peer (s)"]
    frame = pd.DataFrame(baselines.pairings(), columns=columns)
    frame["Times faster"] = frame["Peer (s)"] / frame["Ours (s)"]
    text = "One fit with default parameters on 6000 Census rows, on one thread. Median time."
    return tabulate_frame("baselines", text, frame, [".3f", ".3f", ".4f", ".3f", ".1f"])


def _auto() -> Table:
    frame = pd.DataFrame(
        [each[:3] for each in scale.auto_fits()], columns=["Data", "Seconds", "Peak MB"]
    )
    text = "One fit of auto on one thread. Memory is the whole process's peak, data included."
    return tabulate_frame("auto", text, frame, [".1f", ".0f"])


def _growth() -> Table:
    rows = []
    for n_rows in (200, 500, 2000, 6000, 20000):
        X, y, _, _ = real_data("census", n_rows)
        ours = {"QP-OrNCP": QPOrNCP(), "OR-S2S": ORS2S(), "SVOR-IMC": SVORIMC()}
        work: dict[str, Callable[[], object]] = {k: partial(m.fit, X, y) for k, m in ours.items()}
        for peer, limit in (("Clarabel", 20000), ("cvxopt", 500)):
            work |= {f"{peer} on eq. 7": peers.qp_peer(peer, X, y)} if n_rows <= limit else {}
        rows.append({"Rows": n_rows, **{name: timed(call)[0] for name, call in work.items()}})
    frame, text = pd.DataFrame(rows), "Seconds for one linear fit on Census, on one thread."
    with rc_context(RC):
        figure, axes = make_panels(1, 1, (5.5, 3.9))
        for place, name in enumerate(frame.columns[1:]):
            axes[0, 0].plot(frame["Rows"], frame[name], label=name, **style_series(place))
        axes[0, 0].set(
            xscale="log", yscale="log", xlabel="Training rows", ylabel="Seconds", title=text
        )
        for axis in (axes[0, 0].xaxis, axes[0, 0].yaxis):
            axis.set_major_formatter("{x:g}")
        add_legend_below(figure, axes[0])
        Drawing("growth", text, figure).save(_OUT)
    return tabulate_frame("growth", text, frame, [".4f"] * (frame.shape[1] - 1))


def _reading() -> Table:
    columns = ["Rows", "Columns", "File (MB)", "Ours (s)", "pandas (s)", "Ours (MB)"]
    frame = pd.DataFrame(reading.loads(), columns=columns)
    frame.insert(5, "Ratio", frame["Ours (s)"] / frame["pandas (s)"])
    text = (
        "A CSV file to a checked data set, against pandas.read_csv alone. The best of three, on "
        "all cores. Memory is what the load adds to the process's peak."
    )
    return tabulate_frame("reading", text, frame, ["d", "d", ".0f", ".2f", ".2f", ".2f", ".0f"])


def _inference() -> Table:
    columns = ["Model", "Rows", "Ours (s)", "R (s)", "Ratio", "Log-likelihood, ours less R's"]
    text = (
        "From a data frame to estimates and their errors, on one thread. Median time. R is stopped "
        f"after {inference.R_SECONDS} s, and then has no log-likelihood. The peers are "
        f"{inference.r_versions()}."
    )
    frame = pd.DataFrame(inference.races(), columns=columns)
    return tabulate_frame("inference", text, frame, ["d", ".3f", ".1f", ".0f", ".0e"])


def _inference_growth() -> Table:
    columns = ["Model, and what grows", "Seconds", "Tenfold (s)", "Ratio of times"]
    columns += ["MB", "Tenfold (MB)", "Ratio of memory"]
    text = "The whole command infer, with its tests, figures and folder. Memory is its peak."
    frame = pd.DataFrame(inference.growths(), columns=columns)
    return tabulate_frame(
        "inference_growth", text, frame, [".1f", ".1f", ".1f", ".0f", ".0f", ".1f"]
    )


def _coverage() -> Table:
    frame = pd.DataFrame(inference.coverages(), columns=["Design", "x", "male", "treated"])
    text = f"The percentage of 95 % intervals that hold each slope, of {inference.N_SIMULATIONS}."
    return tabulate_frame("coverage", text, frame, [".1f"] * 3)


def _features() -> Table:
    columns = ["Feature", "Tenfold", "Command (s)", "Python (s)"]
    text = (
        "Wall time of each feature with an empty store. The small table has "
        f"{features.Shape().describe()}. A further line has ten times as many of one of those. In "
        "Python, the imports are done, and no folder is written."
    )
    frame = pd.DataFrame(features.timings(), columns=columns)
    return tabulate_frame("features", text, frame, [".1f", ".2f"])


def _assumption() -> Table:
    columns = ["Design", "Factor", "x", "Arm", "Spread", "Power"]
    text = (
        f"The percentage of {assumption.N_SIMULATIONS} tables in which the test of proportional "
        "odds rejects each term of a true model at 5 %. The factor's levels have 55, 20, 15 and "
        "10 % of the rows. Power is the percentage for the arm, if it widens the noise by the "
        "given spread."
    )
    frame = pd.DataFrame(assumption.rejections(), columns=columns)
    return tabulate_frame("assumption", text, frame, [".1f", ".1f", ".1f", ".2f", ".1f"])


def main() -> None:
    parts = {
        "features": _features,
        "peers": _peers,
        "baselines": _baselines,
        "scale": _scale,
        "auto": _auto,
        "growth": _growth,
        "reading": _reading,
        "coverage": _coverage,
        "assumption": _assumption,
        "inference": _inference,
        "inference_growth": _inference_growth,
    }
    if not set(sys.argv[1:]) <= parts.keys():
        raise SystemExit(f"The parts are: {' '.join(parts)}.")
    _OUT.mkdir(parents=True, exist_ok=True)
    for name in sys.argv[1:] or parts:
        with threadpool_limits(1):
            table = parts[name]()
        save_table(table, _OUT)
        print(f"{format_for_terminal(table)}\n", flush=True)


if __name__ == "__main__":
    main()
