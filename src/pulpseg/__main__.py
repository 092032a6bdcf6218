import sys

from pulpseg.cli import main

sys.exit(main())
