"""Let ``python -m ornc_bench`` act as the command `ornc-bench`."""

from ornc_bench.cli import main

raise SystemExit(main())
