import csv
import re
import shlex
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import yaml

from ornc_bench import load_results
from ornc_bench.report.standings import find_leaders
from ornc_bench.runs.results.grid import make_grids

WORDS = (
    "method=kdlor,svor_imc,median",
    "dataset=boston,machine_cpu",
    "kernel=linear",
    "protocol.trials=3",
)
NASTY = "=a_b % & # ± é <b>$x^2$ {|} \\ ~ [λ] ✓ ../"


@pytest.mark.draws
def test_a_run_folder_holds_its_table_and_can_be_scored_and_run_again(run, cli, refused):
    trials = run(*WORDS).trials
    table = pd.read_csv("out/table.csv", index_col="dataset")
    scores = trials.query("dataset == 'boston' and method == 'kdlor'")["mae"]
    assert table.loc["Boston", ["KDLOR mean", "KDLOR std"]].tolist() == pytest.approx(
        [scores.mean(), scores.std()], abs=1e-6
    )
    assert Path("out/scores.pdf").exists()
    assert "eq. 10" in Path("out/setup_methods.md").read_text()

    command = shlex.split(yaml.safe_load(Path("out/config.yaml").read_text())["command"])
    assert run(*command[1:], out="again").trials.equals(trials)

    shutil.rmtree("cache")
    assert cli("export", "out", "metric=amae").status == 0
    saved = np.load("out/predictions.npz")
    errors = [
        pd.Series(abs(saved[f"{i}/true"] - saved[f"{i}/predicted"])).groupby(saved[f"{i}/true"])
        for i in range(3)
    ]
    expected = np.mean([each.mean().mean() for each in errors])
    assert pd.read_csv("out/table.csv")["KDLOR mean"][0] == pytest.approx(expected, abs=1e-6)
    assert not Path("cache").exists()
    assert "Did you mean 'amae'" in refused("export", "out", "metric=amea")
    (grid,) = make_grids(load_results("out"), "qwk")
    assert find_leaders(grid, grid.cases[0]).best == ["SVOR-IMC"]
    Path("out/predictions.npz").write_bytes(Path("out/predictions.npz").read_bytes()[:-99])
    assert "damaged" in refused("export", "out", "metric=amae")


@pytest.mark.draws
def test_names_stay_text_everywhere(run, checkout, typeset):
    shutil.copy(checkout / "datasets/machine_cpu.csv", "own.csv")
    run(
        *("dataset=file", "dataset.path=own.csv", "dataset.bins=3", f"dataset.label={NASTY}"),
        *(
            f"method.label={NASTY}",
            "kernel=linear",
            "protocol.trials=2",
            "protocol.train_size=[50,90]",
        ),
    )
    assert load_results("out").trials["label"][0] == NASTY
    for path in (Path("out/table.csv"), Path("out/trials.csv")):
        cells = [cell for row in csv.reader(path.read_text().splitlines()) for cell in row]
        assert any(NASTY in cell for cell in cells)
        assert not any(cell.startswith("=") for cell in cells)
    page = Path("out/report.html").read_text()
    assert "&lt;b&gt;$x" in page
    assert "<b>$x" not in page
    loaded = re.findall(r"""(?:src=|href=|url\(|@import)\s*["']?+(?!#)(.{5})""", page)
    assert len(loaded) > 1
    assert set(loaded) == {"data:"}
    assert "://" not in page
    assert [path.name for path in Path().rglob("*.png")] == ["curve_a_b_é_b_x_2_λ.png"]
    floats = [rf"\input{{{p}}}" for p in Path("out").glob("*.tex") if "tabular" not in p.name]
    assert "Overfull" not in typeset(floats, more=",graphicx").log


@pytest.mark.parametrize(
    ("words", "figure"),
    [
        (["experiment=orncp_table1", "method=kdlor,qp_orncp"], "figure3"),
        (["experiment=rwlda_table3", "dataset=rwlda_toy", "preprocess=none"], "figure1"),
        (
            [
                "experiment=rwlda_convergence",
                "dataset=many_classes",
                "dataset.n_classes=9",
                "method.n_iterations=9",
            ],
            "figure2",
        ),
    ],
)
@pytest.mark.draws
@pytest.mark.slow
def test_figures_of_models_can_be_exported_without_fitting(run, cli, words, figure, monkeypatch):
    for name in ("draw_scores", "draw_times"):
        monkeypatch.setattr(f"ornc_bench.report.figures.saving.{name}", lambda _: [])
    run(*words, "protocol.trials=2")
    shutil.rmtree("cache")
    assert cli("export", "out", "out=copy").status == 0
    assert Path(f"copy/{figure}.png").read_bytes() == Path(f"out/{figure}.png").read_bytes()
