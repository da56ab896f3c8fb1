"""Resolve the column names in the `dataset.*` keys to places in a sheet, and give each its role.

`find_roles` is the first step of reading a training table, before any cell is interpreted. It also
refuses keys that contradict each other.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from ornc_bench.common.errors import InputError, listed, quoted
from ornc_bench.tables.columns import Role
from ornc_bench.tables.options import EVERY_COLUMN, TableOptions, missing_by_column
from ornc_bench.tables.problems import refusal
from ornc_bench.tables.sheet import Sheet

_CONTEXT: tuple[Role, ...] = ("group", "time", "weight")


@dataclass(frozen=True)
class Roles:
    """The places, from 0, of the columns that have each role or that a `dataset.*` key names."""

    target: int | None
    context: dict[Role, int]  # of the group, the time and the weight, if they are named
    features: set[int]
    categorical: set[int]  # this and the next three are those of the keys with the same names
    text: set[int]
    image: int | None
    as_is: set[int]
    missing: dict[int, list[str]]  # the codes that `dataset.missing` gives single columns

    def role_of(self, place: int) -> Role:
        """Return the role of the column at this place, which is "unused" if it has no other."""
        named = (role for role, at in self.context.items() if at == place)
        return (
            "target"
            if place == self.target
            else "feature"
            if place in self.features
            else next(named, "unused")
        )


def find_roles(sheet: Sheet, options: TableOptions, *, has_target: bool = True) -> Roles:
    """Find the target, the features, and every column that a key names.

    The features are the columns that are not the target, the group, the time or the weight, and are
    neither dropped nor spacers. Without `dataset.target`, the last of them that is not the images'
    becomes the target, unless `has_target` is false. Raise one `InputError` for all the names that
    are unknown or ambiguous, and all the keys that conflict.
    """
    problems: list[str] = []

    def places(names: Iterable[object] | None) -> list[int]:
        """Return the places of the named columns, and note a problem for each that is not found."""
        found = []
        for name in (each for each in names or [] if each is not None):
            try:
                found.append(sheet.find(name))
            except InputError as error:
                problems.append(str(error))
        return found

    dropped, categorical = set(places(options.drop)), set(places(options.categorical))
    text, image = set(places(options.text)), places([options.image])
    context = {role: place for role in _CONTEXT for place in places([getattr(options, role)])}
    target, as_is = places([options.target]), set(places(options.as_is))
    missing: dict[int, list[str]] = {}
    for name, codes in missing_by_column(options.missing).items():
        for place in places([] if name == EVERY_COLUMN else [name]):
            missing[place] = [*missing.get(place, []), *codes]
    taken = {*dropped, *context.values(), *sheet.spacers.difference(target)}
    others = [place for place in range(len(sheet.columns)) if place not in taken]
    if has_target and len(others) < 2:
        problems.append(
            "it needs a target column and at least one other. Is dataset.separator right?"
        )
    if target and target[0] not in others:
        key = next((role for role, place in context.items() if place == target[0]), "drop")
        problems.append(f"the target '{options.target}' is also in dataset.{key}.")
    if both := [quoted(sheet.columns[place].name) for place in text & categorical]:
        problems.append(f"dataset.text and dataset.categorical both name {listed(both)}.")
    if image and (image[0] not in others or image[0] in {*target, *text, *categorical}):
        problems.append(f"another key names the images' column '{options.image}' too.")
    if options.image_folder and not options.image:
        problems.append(
            "dataset.image_folder needs the column of the images' names in dataset.image."
        )
    if problems:
        raise refusal(sheet.source, [*sheet.problems, *problems])
    last = [place for place in others if place not in image][-1:] if has_target else []
    chosen, of_images = next(iter(target or last), None), next(iter(image), None)
    features = {place for place in others if place != chosen}
    return Roles(chosen, context, features, categorical, text, of_images, as_is, missing)
