"""Load a data set by its spec."""

from pathlib import Path

from ornc_bench.data import ages, digits, identities, synthetic, tabular
from ornc_bench.data.dataset import Dataset
from ornc_bench.data.download import source_files
from ornc_bench.data.table import read_table
from ornc_bench.errors import InputError, LicenceNeeded
from ornc_bench.files import user_path
from ornc_bench.specs import DatasetSpec, Places

_HOW_TO_GET = {
    "faces": (
        "Get MORPH Album 1 from the University of North Carolina Wilmington, and list its photos "
        "in a CSV file with the columns path,age,x1,y1,x2,y2 (the eye centres). Save that"
    ),
    "feret": (
        "Ask NIST for the Color FERET archive, which holds the grey set, name your training "
        "images with dataset.train_list=FILE, and unpack the archive"
    ),
}


def _own_copy(spec: DatasetSpec, places: Places) -> Path:
    if spec.options["path"]:
        path = user_path(spec.options["path"])
        if not path.exists():
            raise InputError(f"dataset.path: {path} does not exist.")
        return path
    if "licensed" not in spec.options:
        raise InputError(f"dataset={spec.name} needs dataset.path=MANIFEST.")
    path = places.data_dir / str(spec.options["licensed"])
    if not path.exists():
        how = _HOW_TO_GET[spec.loader]
        raise LicenceNeeded(f"It needs a licence. {how} as {path}, or give dataset.path.")
    return path


def load_dataset(spec: DatasetSpec, places: Places, seed: int) -> Dataset:
    options = spec.options
    files = source_files(options["source"], places) if "source" in options else []
    match spec.loader:
        case "benchmark":
            return tabular.table_dataset(read_table(files[0]), options, prune=False)
        case "file":
            return tabular.load_file(options)
        case "usps":
            return digits.load_usps(files[0])
        case "mnist":
            return digits.load_mnist(files, seed)
        case "fgnet":
            return ages.load_fgnet(files[0], options, seed)
        case "faces":
            return ages.load_manifest(_own_copy(spec, places), options, seed)
        case "orl":
            return identities.load_orl(files[0], places.cache_dir)
        case "feret":
            root = _own_copy(spec, places)
            return identities.load_feret(root, options["train_list"], places.cache_dir)
        case "gaussians":
            return synthetic.draw_gaussians(options, seed)
        case "many_classes":
            return synthetic.many_classes(**options, seed=seed)
    raise InputError(f"dataset/{spec.name}.yaml names the unknown loader '{spec.loader}'.")
