"""Start plaviz as a program of its own. As a library, it must not change how its host imports."""

import gc
import os
import sys

from plaviz.cli import main

# What these import is loaded only when it is used. That spares 500 modules that plaviz never
# calls, or a third of a short export's time. The rest of matplotlib depends on its own order.
LIBRARIES = ("scipy.", "matplotlib.backend_bases", "matplotlib.backends.backend_pdf")
# The filter also has a say over `lazy import`, so it must let through the modules that have one.
OURS = ("plaviz.api", "plaviz.report", "plaviz.render", "plaviz.window", "plaviz.export")


def launch(demo_by_default: bool = False) -> int:
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "20")  # or its idle threads spin for 0.1 s
    sys.set_lazy_imports_filter(lambda importer, *_: str(importer).startswith(LIBRARIES + OURS))
    sys.set_lazy_imports("all")
    status = main(demo_by_default=demo_by_default)
    gc.freeze()  # or Python would search every object for cycles, just before it exits
    return status
