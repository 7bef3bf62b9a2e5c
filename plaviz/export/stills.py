"""One still, or a numbered still for each beat."""

import re
from pathlib import Path

from plaviz.export.job import Job
from plaviz.story.moment import Moment

NUMBER = re.compile(r"%(0\d)?d")  # as in step-%02d.png


def stills(job: Job, path: Path) -> tuple[list[Moment], list[Path]]:
    pattern = NUMBER.search(path.name)
    if pattern is None:
        return [job.still()], [path]
    moments = job.pages()
    names = (NUMBER.sub(pattern[0] % number, path.name) for number in range(1, len(moments) + 1))
    return moments, [path.with_name(name) for name in names]
