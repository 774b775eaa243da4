"""Leaves processes behind, one of them an orphan in its own session that holds the output open."""

import os
import runpy
import subprocess
import sys

subprocess.Popen(["sleep", "987654"])
subprocess.run(["sh", "-c", "sleep 987654 &"], start_new_session=True, check=True)
runpy.run_path(os.path.join(sys.path[0], "input_flushes.py"))
