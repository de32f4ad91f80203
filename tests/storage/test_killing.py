import subprocess
import sys
from pathlib import Path


def test_200_kills_lose_no_move_that_was_reported_saved(tmp_path):
    command = [sys.executable, "-m", "tests.storage.killer", tmp_path, "200"]
    run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr
    assert int(run.stdout) > 0, "No kill fell in the middle of a save."
