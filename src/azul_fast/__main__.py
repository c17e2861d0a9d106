"""``python -m azul_fast``."""

from ._cli import main

raise SystemExit(main())
