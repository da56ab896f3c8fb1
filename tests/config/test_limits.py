"""Input that would cost without end is refused in one line."""

from pathlib import Path

import pandas as pd
import pytest

BRACKETS = "[" * 3000 + "]" * 3000


def levels(first, each):
    return "\n".join([first, *(each(n) for n in range(1, 11))])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (levels("a0: &a0 [x]", lambda n: f"a{n}: &a{n} [{f'*a{n - 1},' * 9}]"), "its aliases"),
        ("a: &a [*a]", "its aliases"),
        (levels("a0: x", lambda n: f"a{n}: " + f"${{.a{n - 1}}}" * 9), "1000 references"),
        (f"a: {BRACKETS}", "nest"),
        ("".join(f"{' ' * n}a:\n" for n in range(300)), "nested more than 40"),
        ("a: " + "${" * 3000 + "b" + "}" * 3000, "nested more than 40"),
    ],
    ids=["aliases", "a circle", "references", "lists", "mappings", "interpolations"],
)
def test_a_yaml_file(refused, text, message):
    Path("conf/method").mkdir(parents=True)
    Path("conf/method/mine.yaml").write_text(f"_target_: sklearn.linear_model.Ridge\n{text}")
    assert message in refused("-cd", "conf", "method=mine", "dataset=boston")


@pytest.mark.parametrize("words", [["method=pom", "method.alpha"], ["predict", "a", "b", "costs"]])
def test_a_keys_value(refused, words):
    assert "nested more than 40" in refused(*words[:-1], f"{words[-1]}={BRACKETS}")


def test_a_model_of_2000_classes(cli):
    pd.DataFrame({"x": range(6000), "y": [*range(2000)] * 3}).div([7, 1]).to_csv(
        "t.csv", index=False
    )
    result = cli("fit", "method=pom", "dataset=file", "dataset.path=t.csv", "dataset.target=y")
    assert result.status == 2
    assert "2000 classes, and a model may have 300" in result.err
