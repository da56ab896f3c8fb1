"""The short names for built-in loaders and splitters: `loader: file` and `kind: holdout`."""

from collections.abc import Mapping
from typing import Any

from ornc_bench.config.tree import Origin
from ornc_bench.errors import InputError, unknown

FILE_LOADER = "ornc_bench.data.tabular.load_file"
_LOADERS = {
    "file": FILE_LOADER,
    "benchmark": "ornc_bench.data.tabular.load_benchmark",
    "usps": "ornc_bench.data.digits.load_usps",
    "mnist": "ornc_bench.data.digits.load_mnist",
    "fgnet": "ornc_bench.data.ages.load_fgnet",
    "faces": "ornc_bench.data.ages.load_manifest",
    "orl": "ornc_bench.data.identities.load_orl",
    "feret": "ornc_bench.data.identities.load_feret",
    "gaussians": "ornc_bench.data.synthetic.draw_gaussians",
    "many_classes": "ornc_bench.data.synthetic.many_classes",
}
_SPLITTERS = {
    "holdout": "ornc_bench.selection.splitters.Holdout",
    "per_class": "ornc_bench.selection.splitters.PerClass",
    "kfold": "ornc_bench.selection.splitters.KFold",
    "splits": "ornc_bench.selection.splitters.GivenSplits",
    "time": "ornc_bench.selection.splitters.Time",
    "gallery": "ornc_bench.selection.splitters.Gallery",
}
SHORT_NAMES = {"dataset": ("loader", _LOADERS), "protocol": ("kind", _SPLITTERS)}


def with_target(
    group: str, name: str, config: Mapping[str, Any], origins: Mapping[str, Origin]
) -> dict[str, Any]:
    """The config with `_target_` and the short name in agreement. The later of the two wins."""
    key, targets = SHORT_NAMES[group]
    config = dict(config)
    short = config.pop(key, None)
    if short and ("_target_" not in config or origins[key].strength > origins["_target_"].strength):
        if short not in targets:
            raise unknown(f"{key} in {group}/{name}.yaml:", str(short), targets)
        config["_target_"] = targets[short]
    if "_target_" not in config:
        base = "file" if group == "dataset" else "holdout"
        raise InputError(f"{group}/{name}.yaml needs 'defaults: [{base}, _self_]' or a _target_.")
    short = next((each for each, target in targets.items() if target == config["_target_"]), None)
    return config if short is None else config | {key: short}
