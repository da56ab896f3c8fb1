"""report.html, as a browser lays it out."""

import html
import json
import os
import re
from pathlib import Path

import pytest

WIDTHS = (1280, 400)
# Each frame is a window of its own width. A table may scroll in its box, and the page may not.
MEASURE = """
onload = () => {
  const found = [...document.querySelectorAll("iframe")].map(frame => {
    const page = frame.contentDocument, root = page.documentElement;
    page.querySelectorAll("details").forEach(each => each.open = true);
    const boxes = [...page.querySelectorAll("body *:not(table, table *)")];
    const scroller = page.querySelector(".scroll");
    return {
      window: frame.contentWindow.innerWidth,
      sideways: root.scrollWidth - root.clientWidth,
      outside: boxes.filter(each => each.getBoundingClientRect().right > root.clientWidth + 0.5)
        .map(each => each.outerHTML.slice(0, 60)),
      firstTableScrolls: scroller.scrollWidth > scroller.clientWidth,
      smallestType: Math.min(...[...page.querySelectorAll(".scores *, p, figcaption")]
        .map(each => parseFloat(getComputedStyle(each).fontSize))),
      pictures: [...page.images].map(each => each.naturalWidth > 0),
      deadLinks: [...page.links].map(each => each.hash).filter(each => !page.querySelector(each)),
    };
  });
  document.body.textContent = JSON.stringify(found);
};
"""


@pytest.fixture
def measure(program, needs):
    needs("chromium")

    def in_browser(path):
        source = html.escape(Path(path).read_text())
        frames = "".join(f'<iframe width={each} srcdoc="{source}"></iframe>' for each in WIDTHS)
        Path("frames.html").write_text(f"<meta charset=utf-8><script>{MEASURE}</script>{frames}")
        dom = program(
            *("chromium", "--headless", "--hide-scrollbars", f"--user-data-dir={Path.cwd()}/p"),
            *(["--no-sandbox"] if os.geteuid() == 0 else []),  # it will not start as root otherwise
            *("--host-resolver-rules=MAP * ~NOTFOUND", "--dump-dom"),
            Path("frames.html").resolve().as_uri(),
        )
        return json.loads(html.unescape(re.search("<body>(.*)</body>", dom, re.S)[1]))

    return in_browser


@pytest.mark.draws
@pytest.mark.slow
def test_nothing_overflows_the_page_with_15_methods(made_up, measure):
    results = made_up((9, 15), control="Auto", further_metrics=("error_rate",), note="x" * 150)
    results.save("out")
    wide, narrow = measure("out/report.html")
    assert (wide["window"], narrow["window"]) == WIDTHS
    for found in (wide, narrow):
        assert (found["sideways"], found["outside"], found["deadLinks"]) == (0, [], [])
        assert found["smallestType"] >= 10
        assert found["pictures"] == [True] * 3
    assert (wide["firstTableScrolls"], narrow["firstTableScrolls"]) == (False, True)


def test_the_page_has_its_parts_in_order_and_the_best_method_first(made_up):
    made_up([[[3, 3.1], [1, 1.1], [2, 2.1]]] * 2, ["Last", "First", "Middle"]).save("out")
    page = Path("out/report.html").read_text()
    parts = ["First has the best", "Contents", *re.findall(r'<h2 id="\w+"', page)]
    assert [each.partition('"')[2][:-1] for each in parts[2:]] == [
        *("tables", "confusions", "data", "parameters", "warnings", "software")
    ]
    assert sorted(parts, key=page.index) == parts
    assert re.findall(r"<th>(\w+)</th>", page)[:3] == ["First", "Middle", "Last"]
    assert Path("out/table.md").read_text().startswith("| Data set | Last | First | Middle |")


def test_a_matrix_of_40_classes_is_left_out_and_the_page_says_so(made_up):
    made_up((1, 2), datasets=["Faces"], n_classes=40).save("out")
    page = Path("out/report.html").read_text()
    assert '<div class="matrices">' not in page
    assert "more than 20 classes is left out: Faces." in page
