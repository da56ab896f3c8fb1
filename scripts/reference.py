"""Write docs/reference.md from the docstrings of the names that `ornc_bench` exports.

Run it by `make reference` after changing one of those. A test checks that the page is current.
"""

import inspect
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import ornc_bench

PAGE = Path(__file__).parents[1] / "docs/reference.md"
_OPENING = """# The Python interface

This page lists every name that `ornc_bench` exports. It is made from their docstrings, which
`help(ornc_bench.fit)` shows too. [Python](python.md) introduces them by examples."""
_SECTIONS = {  # each with the packages that its names come from
    "Runs, models and analyses": ("api", "analysis", "runs", "models"),
    "Learning from a table": ("learning",),
    "Ordinal methods": ("ordinal",),
    "Discriminant methods": ("discriminant",),
    "Features": ("features",),
}
_LISTS = ("Parameters", "Attributes", "Returns", "Raises")
# The classes that users never make, and the classifier, have further methods for our own use.
_METHODS = {
    "Results": ("table", "score", "select", "merge", "save"),
    "Model": ("predict", "predict_proba", "predict_range", "explain", "contributions", "save"),
    "Analysis": ("predict", "compare", "save"),
    "TableClassifier": ("fit", "predict", "predict_proba", "predict_range"),
}
_OF_ESTIMATORS = ("fit", "predict", "predict_proba", "project", "transform", "enroll")


def _as_markdown(text: str) -> str:
    """Turn a docstring's reStructuredText into Markdown: its code spans and its references."""
    text = re.sub(r"^\.\. \[(\d+)\] ", r"\1. ", text.replace("``", "`"), flags=re.M)
    return re.sub(r"\[(\d+)\]_", r"[\1]", text)


def _as_list(body: str) -> Iterator[str]:
    """Turn numpydoc's entries, each a heading line with indented text, into a list's items."""
    for entry in re.split(r"\n(?=\S)", body):
        heading, _, text = entry.partition("\n")
        name, _, kind = heading.partition(" : ")
        parts = f"- `{name}`", f" ({kind})" * bool(kind), f": {' '.join(text.split())}" * bool(text)
        yield _as_markdown("".join(parts))


def _describe(docstring: str) -> Iterator[str]:
    """Yield the blocks of a numpydoc docstring, as Markdown."""
    summary, *rest = re.split(r"\n\n(\w+)\n-+\n", docstring)
    yield _as_markdown(summary)
    for title, body in zip(rest[::2], rest[1::2], strict=True):
        yield f"**{title}**"
        if title == "Examples":
            yield f"```pycon\n{body}\n```"
        else:
            yield "\n".join(_as_list(body)) if title in _LISTS else _as_markdown(body)


def _call(name: str, function: Any) -> str:
    """Spell a call with its parameters and their defaults, and with no types."""
    own = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    return f"{name}{inspect.Signature([each.replace(annotation=each.empty) for each in own])}"


def _describe_methods(name: str, kind: type) -> Iterator[str]:
    """Yield the public methods that we wrote for a class, in full or by their first lines."""
    found = {each: getattr(kind, each, None) for each in _METHODS.get(name, _OF_ESTIMATORS)}
    texts = {each: inspect.getdoc(method) or "" for each, method in found.items() if method}
    if name in _METHODS:
        for each, text in texts.items():
            yield f"`{_call(f'{name}.{each}', found[each])}`"
            yield _as_markdown(text)
    elif texts:
        yield f"**Methods:** {', '.join(f'`{_call(each, found[each])}`' for each in texts)}."


def _describe_export(name: str) -> Iterator[str]:
    """Yield the blocks of one exported function or class."""
    export = getattr(ornc_bench, name)
    yield f"### {name}"
    if hasattr(export, "fit") or not inspect.isclass(export):
        yield f"`{_call(name, export)}`"
    yield from _describe(inspect.getdoc(export) or "")
    if inspect.isclass(export):
        yield from _describe_methods(name, export)


def make_page() -> str:
    """Return the whole page."""
    package_of = {n: getattr(ornc_bench, n).__module__.split(".")[1] for n in dir(ornc_bench)}
    contents, blocks = list[str](), list[str]()
    for title, packages in _SECTIONS.items():
        names = [name for each in packages for name in package_of if package_of[name] == each]
        contents.append(f"- {title}: {', '.join(f'[`{n}`](#{n.lower()})' for n in names)}")
        blocks += [f"## {title}", *(block for name in names for block in _describe_export(name))]
    return "\n\n".join([_OPENING, "\n".join(contents), *blocks]) + "\n"


if __name__ == "__main__":
    PAGE.write_text(make_page(), encoding="utf-8")
