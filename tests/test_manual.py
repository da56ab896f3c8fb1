"""The manual's examples print what they show, and its links lead somewhere."""

import re
import runpy
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import ornc_bench

NUMBER = re.compile(r"(\d+\.\d+)")
DOCS = Path(__file__).parents[1] / "docs"
WITH_EXAMPLES = [page for page in sorted(DOCS.glob("*.md")) if "```console" in page.read_text()]


def is_same_line(shown, printed):
    """Another BLAS may move a last digit."""
    a, b = NUMBER.split(shown), NUMBER.split(printed.rstrip())
    numbers = pytest.approx([float(each) for each in b[1::2]], abs=0.005, rel=0.005)
    return a[::2] == b[::2] and [float(each) for each in a[1::2]] == numbers


def output_of(command, cli, shown):
    program, *words = shlex.split(command)
    if program == "ornc-bench":
        result = cli(*words)
        is_a_stop = any(line.startswith("ornc-bench: ") for line in shown)
        assert result.status == 2 * is_a_stop, result.err
        return result.out + result.err
    if program == "python":
        command = shlex.join([sys.executable, *words])
    options = {"capture_output": True, "text": True, "stdin": subprocess.DEVNULL, "check": True}
    return subprocess.run(command, shell=True, **options).stdout


def count_lines_as_shown(page, cli, checkout):
    """Run a page's commands, and check the lines that it shows of their output."""
    shutil.copytree(checkout / "datasets", "datasets")
    n_lines = 0
    for language, block in re.findall(r"```(\w+)\n(.*?)```", page.read_text(), re.S):
        if language in ("yaml", "latex") and page.parent.name == "walkthroughs":
            path = Path(block.split()[1])
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(block)
        for step in re.split(r"^\$ ", block, flags=re.M)[1:]:
            command, *shown = step.splitlines()
            printed = iter(output_of(command, cli, shown).splitlines())
            for line in (line for line in shown if line != "..."):
                assert any(is_same_line(line, each) for each in printed), line
                n_lines += 1
    return n_lines


@pytest.mark.parametrize(
    "name",
    [
        "papers",
        pytest.param("compare", marks=pytest.mark.draws),
        "model",
        pytest.param("network", marks=pytest.mark.draws),
        "trial",
        "survey",
        "photos",
    ],
)
@pytest.mark.slow
def test_a_walkthrough_prints_what_it_shows(name, cli, checkout, request, needs):
    if name in ("compare", "trial", "survey"):
        needs("pdflatex")
    if name == "compare":
        request.getfixturevalue("mirror")
    if name == "network":
        pytest.importorskip("torch", reason="needs torch")
        shutil.copytree(checkout / "examples", "examples")
    if name == "photos":
        request.getfixturevalue("pretrained")
        shutil.copytree(request.getfixturevalue("mirror") / "retinamnist", "data/retinamnist")
        shutil.copytree(checkout / "examples", "examples")
    assert count_lines_as_shown(checkout / f"docs/walkthroughs/{name}.md", cli, checkout) > 5


@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=lambda page: page.stem)
@pytest.mark.slow
def test_a_reference_page_prints_what_it_shows(page, cli, checkout):
    shutil.copytree(checkout / "examples", "examples")
    assert count_lines_as_shown(page, cli, checkout) > 0


def test_the_page_of_the_python_interface_is_that_of_the_docstrings(checkout):
    script = runpy.run_path(str(checkout / "scripts/reference.py"))
    page = script["make_page"]()
    assert script["PAGE"].read_text(encoding="utf-8") == page, "run `make reference`"
    assert re.findall(r"^### (.*)", page, re.M).count("fit") == 1
    assert set(re.findall(r"^### (.*)", page, re.M)) == set(ornc_bench.__all__)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


def test_every_link_leads_to_a_file_and_a_heading(checkout):
    pages = [*checkout.glob("docs/**/*.md"), *checkout.glob("*.md"), *checkout.glob("results/*.md")]
    broken = []
    for page in pages:
        for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', page.read_text()):
            name, _, anchor = link.partition("#")
            target = page.parent / name if name else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append((page.name, link))
    assert not broken
