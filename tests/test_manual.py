"""The walkthroughs print what they show, and the manual's links lead somewhere."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

NUMBER = re.compile(r"(\d+\.\d+)")


def is_same_line(shown, printed):
    """Another BLAS may move a last digit."""
    a, b = NUMBER.split(shown), NUMBER.split(printed.rstrip())
    numbers = pytest.approx([float(each) for each in b[1::2]], abs=0.005, rel=0.005)
    return a[::2] == b[::2] and [float(each) for each in a[1::2]] == numbers


def output_of(command, cli):
    program, *words = shlex.split(command)
    if program == "ornc-bench":
        result = cli(*words)
        assert result.status == 0, result.err
        return result.out
    if program == "python":
        command = shlex.join([sys.executable, *words])
    options = {"capture_output": True, "text": True, "stdin": subprocess.DEVNULL, "check": True}
    return subprocess.run(command, shell=True, **options).stdout


@pytest.mark.parametrize(
    "name", ["papers", pytest.param("compare", marks=pytest.mark.draws), "model", "trial", "photos"]
)
def test_a_walkthrough_prints_what_it_shows(name, cli, checkout, request, needs):
    if name in ("compare", "trial"):
        needs("pdflatex")
    if name == "compare":
        request.getfixturevalue("mirror")
    if name == "photos":
        request.getfixturevalue("pretrained")
        shutil.copytree(request.getfixturevalue("mirror") / "retinamnist", "data/retinamnist")
        shutil.copytree(checkout / "examples", "examples")
    shutil.copytree(checkout / "datasets", "datasets")
    text, n_lines = (checkout / f"docs/walkthroughs/{name}.md").read_text(), 0
    for language, block in re.findall(r"```(\w+)\n(.*?)```", text, re.S):
        if language in ("yaml", "latex"):
            path = Path(block.split()[1])
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(block)
        for step in re.split(r"^\$ ", block, flags=re.M)[1:]:
            command, *shown = step.splitlines()
            printed = iter(output_of(command, cli).splitlines())
            for line in (line for line in shown if line != "..."):
                assert any(is_same_line(line, each) for each in printed), line
                n_lines += 1
    assert n_lines > 5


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
