import subprocess
import sys

CHILD = """
import time
from cutcard.core.children import follow_parent

follow_parent()
print(flush=True)
time.sleep(200)
"""
PARENT = """
import subprocess, sys
from cutcard.core.children import child_environment

subprocess.run([sys.executable, "-c", sys.argv[1]], env=child_environment(), stdout=1)
"""


def test_a_busy_child_ends_when_its_parent_is_killed():
    with subprocess.Popen([sys.executable, "-c", PARENT, CHILD], stdout=subprocess.PIPE) as parent:
        assert parent.stdout.readline()
        parent.kill()
        # The pipe stays open for as long as the child lives.
        assert parent.communicate(timeout=60) == (b"", None)
