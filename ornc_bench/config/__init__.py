"""Overrides and YAML files in, `ornc_bench.config.specs` out. Only this package knows Hydra."""
