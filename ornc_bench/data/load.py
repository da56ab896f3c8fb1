"""Load a data set by calling the loader that its file in `conf/dataset/` names.

`runs/plan.py` calls this with the `DatasetSpec` that `config/` composed. The loader is one of this
folder's, or a function of the user's own.
"""

import pandas as pd

from ornc_bench.common.errors import InputError
from ornc_bench.config.specs import DatasetSpec, Places
from ornc_bench.config.targets import accepted, call, check_used, import_target, list_argument_names
from ornc_bench.data.dataset import Dataset
from ornc_bench.data.tabular import load_frame
from ornc_bench.tables.options import TableOptions


def load_dataset(spec: DatasetSpec, places: Places, seed: int) -> Dataset:
    """Call the spec's loader, and return its result as a `Dataset`.

    The loader gets those of the spec's options that it has arguments for. It also gets `seed`,
    `places`, `table` and `encoders`, if it has arguments with those names. It returns a `Dataset`,
    or a DataFrame that is then read like any table. If the spec holds a DataFrame, that is read and
    no loader is called. Raises `InputError` for an option that the user wrote and that nothing
    uses.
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
