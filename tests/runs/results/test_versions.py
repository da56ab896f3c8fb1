"""A merge never puts two versions of a method in one column."""

from pathlib import Path

import pytest
from sklearn.linear_model import Ridge

import ornc_bench

STORED = Path(__file__).parents[2] / "release/stored/run"
WORDS = ("kernel=linear", "protocol.trials=2", "jobs=1")
METHOD = """
_target_: sklearn.linear_model.Ridge
steps:
  - _target_: sklearn.preprocessing.FunctionTransformer
    func: {_target_: feat.f, _partial_: true}
"""


def test_an_edited_module_or_file_makes_another_version(run, cli, refused):
    def fit(out, datasets, power=1, factor=1, remark=""):
        text = f"def f(X): return float(open('factor.txt').read()) * X**{power} {remark}"
        Path("conf/feat.py").write_text(text)
        Path("factor.txt").write_text(str(factor))
        run("--config-dir", "conf", "method=mine", "protocol.trials=1", datasets, out=out)

    Path("conf/method").mkdir(parents=True)
    Path("conf/method/mine.yaml").write_text(METHOD)
    fit("first", "dataset=boston")
    fit("edited", "dataset=machine_cpu", power=2)
    assert "two versions of mine, which differ in feat.py" in refused(
        "export", "first", "edited", "out=both"
    )
    fit("other_file", "dataset=machine_cpu,boston", factor=0)
    assert "different settings" in refused("export", "first", "other_file", "out=both")
    part = ornc_bench.load_results("other_file").select(dataset="machine_cpu")
    with pytest.raises(ValueError, match=r"differ in factor\.txt"):
        ornc_bench.load_results("first").merge(part)
    # This one has shown on Boston that its edit changes nothing.
    fit("remarked", "dataset=machine_cpu,boston", remark="# as before")
    assert cli("export", "first", "remarked", "out=both").status == 0


@pytest.mark.parametrize(
    "change", ["method.ridge=1", "method.search.ridge=[1,2]", "tune_metric=qwk metric=qwk"]
)
def test_another_setting_makes_another_version(change):
    first = ornc_bench.run("method=kdlor", "dataset=boston", *WORDS)
    second = ornc_bench.run("method=kdlor", "dataset=machine_cpu", *WORDS, *change.split())
    with pytest.raises(ValueError, match=f"two versions of KDLOR.*{change.split('=')[0]}"):
        first.merge(second)


def test_what_a_data_set_brings_makes_no_other_version(checkout):
    own = "dataset=file", f"dataset.path={checkout}/datasets/boston.csv", "dataset.bins=3"
    first, second = (ornc_bench.run("method=kdlor", *WORDS, *w) for w in (own, ["dataset=boston"]))
    assert first.cells[0].thresholds != second.cells[0].thresholds
    assert first.merge(second).table()["KDLOR trials"].tolist() == [2, 2]


def test_an_edited_class_of_a_notebook_makes_another_version():
    def fit(dataset, shift):
        class Mine(Ridge):
            def predict(self, X):
                return super().predict(X) + shift

        return ornc_bench.run(f"dataset={dataset}", *WORDS, estimators={"mine": Mine()})

    first = fit("boston", 0)
    assert len(first.merge(fit("machine_cpu", 0)).table()) == 2
    with pytest.raises(ValueError, match="differ in its code"):
        first.merge(fit("machine_cpu", 1))


def test_a_run_of_an_earlier_release_merges_unless_a_typed_setting_differs():
    old = ornc_bench.load_results(STORED).select(method="kdlor", dataset="boston", kernel="linear")
    with pytest.warns(UserWarning, match="KDLOR come from different releases"):
        both = old.merge(ornc_bench.run("method=kdlor", "dataset=machine_cpu", *WORDS))
    assert both.table()["KDLOR trials"].tolist() == [2, 2]
    with pytest.raises(ValueError, match=r"differ in method\.ridge"):
        old.merge(ornc_bench.run("method=kdlor", "dataset=machine_cpu", "method.ridge=1", *WORDS))
