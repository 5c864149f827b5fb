from tableside_build.cli import main

raise SystemExit(main())
