import sys

from plaviz.cli import main

sys.exit(main())
