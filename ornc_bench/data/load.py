"""Load a data set by calling the loader that its file names."""

import pandas as pd

from ornc_bench.common.errors import InputError
from ornc_bench.config.specs import DatasetSpec, Places
from ornc_bench.config.targets import accepted, call, check_used, import_target, list_argument_names
from ornc_bench.data.dataset import Dataset
from ornc_bench.data.tabular import load_frame
from ornc_bench.tables.options import TableOptions


def load_dataset(spec: DatasetSpec, places: Places, seed: int) -> Dataset:
    """A loader gets the options that it has arguments for, and those that are `offered` too.

    It returns a `Dataset`, or a DataFrame to be read as a table is.
    """
    table = TableOptions(**accepted(TableOptions, spec.options))
    where = f"dataset/{spec.name}.yaml"
    loader = import_target(spec.loader, where)
    names = list_argument_names(loader)
    offered = {"seed": seed, "places": places, "table": table, "encoders": spec.encoders}
    arguments = {name: value for name, value in offered.items() if name in names}
    arguments |= accepted(loader, spec.options)
    own_keys = [*(name for name in names if name not in offered), *accepted(loader, spec.options)]
    check_used(spec.must_use, [*own_keys, *list_argument_names(TableOptions)], where)

    loaded = call(loader, arguments, where) if spec.frame is None else spec.frame
    if isinstance(loaded, pd.DataFrame):
        return load_frame(loaded, table)
    if not isinstance(loaded, Dataset):
        raise InputError(f"{where}: {spec.loader} must return a pandas DataFrame.")
    if "table" not in names:
        check_used(spec.must_use, own_keys, where)
    return loaded
