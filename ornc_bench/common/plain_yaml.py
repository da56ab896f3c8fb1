"""Read plain data from YAML, by PyYAML's compiled parser where it has one."""

from typing import Any

import yaml

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def load_yaml(content: str | bytes) -> Any:
    return yaml.load(content, _LOADER)
