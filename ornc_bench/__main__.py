from ornc_bench.cli import main

raise SystemExit(main())
