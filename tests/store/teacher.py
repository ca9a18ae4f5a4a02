"""Another process at work on a lesson: `python -m tests.store.teacher LESSON WORD...` adds each word."""

import os
import signal
import sys
from itertools import count
from pathlib import Path

from trainer.key import edits
from trainer.store import lessons


def add(lesson_id, word):
    def change(now):
        return now.with_key(0, edits.add(now.pictures[0].key, word, (0.1, 0.1, 0.2, 0.2)))

    return lessons.update(lesson_id, change)


def die_at(last_step):
    """Be killed just before replacing or removing a file for that many times."""
    steps = count(1)

    def deadly(act):
        def acted(*arguments, **options):
            if next(steps) == last_step:
                os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))
            return act(*arguments, **options)

        return acted

    Path.replace, Path.unlink = deadly(Path.replace), deadly(Path.unlink)


if __name__ == "__main__":
    print("ready", flush=True)
    sys.stdin.readline()
    for word in sys.argv[2:]:
        add(sys.argv[1], word)
