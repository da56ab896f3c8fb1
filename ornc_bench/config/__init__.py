"""Overrides and YAML files in, `ornc_bench.specs` out. Only this package knows Hydra."""
