"""`ornc-bench list` and `ornc-bench download`: show the options of each group, and fetch data sets.

Both read the YAML files through `config/library.py`, and build no run.
"""

import sys
from collections.abc import Mapping, Sequence
from typing import Any

from ornc_bench.common.errors import DataUnavailable, InputError
from ornc_bench.config.library import Library
from ornc_bench.config.root import read_places
from ornc_bench.config.specs import Places
from ornc_bench.data.download import fetch_source, list_remote_files


def _describe_state(dataset: Mapping[str, Any], places: Places) -> str:
    """Say in a few words whether a data set is at hand or where it comes from, given its keys."""
    source = dataset.get("source")
    if source in list_remote_files():
        present = all(
            file.local_copy(places.data_dir / source) for file in list_remote_files()[source]
        )
        return "present" if present else "downloads on first use"
    if "licensed" in dataset:
        present = (places.data_dir / dataset["licensed"]).exists()
        return "present" if present else "licensed: bring your own copy"
    if "path" in dataset:
        return dataset["path"] or "your own: give dataset.path"
    if not str(dataset.get("_target_", "ornc_bench.")).startswith("ornc_bench."):
        return "from your own loader"
    return "in the package" if source else "synthetic"


def _read_option(library: Library, group: str, name: str) -> Mapping[str, Any]:
    """Return the keys of one file of a group, with each ``${...}`` resolved that it alone settles.

    An experiment in Hydra's `_global_` form gives its dotted keys as they are written.
    """
    if group == "experiment" and (contents := library.global_contents(group, name)) is not None:
        return contents
    file = library.option(group, name)
    return {key: library.resolve(group, value, file) for key, value in file.values.items()}


def list_everything(words: Sequence[str], config_dir: str | None) -> int:
    """Print each group's options with their labels, and the data and cache folders. Return 0."""
    library = Library(config_dir)
    places = read_places(words, library)
    for group in ("method", "dataset", "kernel", "preprocess", "protocol", "experiment"):
        print(f"{group}=")
        for name in library.names(group):
            option = _read_option(library, group, name)
            detail = option.get("task", "ordinal") if group == "method" else ""
            detail = _describe_state(option, places) if group == "dataset" else detail
            print(f"  {name:<20}{option.get('label', '')!s:<22}{detail}".rstrip())
    if own_metrics := library.names("metric"):
        print("metric= (your own)")
        for name in own_metrics:
            print(f"  {name:<20}{_read_option(library, 'metric', name).get('label', '')}".rstrip())
    print(f"Data folder: {places.data_dir}\nCache folder: {places.cache_dir}")
    return 0


def download(words: Sequence[str], config_dir: str | None) -> int:
    """Fetch the data sets that the words name, and print the state of each.

    Return 1 if any is unavailable, and otherwise 0. The others are still fetched.
    """
    library = Library(config_dir)
    places = read_places([word for word in words if "=" in word], library)
    names = [name for word in words if "=" not in word for name in word.split(",")]
    if not names:
        raise InputError(f"Name what to download: {' '.join(list_remote_files())}.")
    status = 0
    for name, dataset in {name: _read_option(library, "dataset", name) for name in names}.items():
        try:
            if "source" in dataset:
                fetch_source(dataset["source"], places)
        except DataUnavailable as reason:
            print(f"{name} is unavailable. {reason}", file=sys.stderr)
            status = 1
        else:
            print(f"{name}: {_describe_state(dataset, places)}")
    return status
