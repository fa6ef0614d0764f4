import json
import subprocess
from pathlib import Path

import pytest

import golad

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def program_file():
    beside = Path(golad.__file__).parents[2] / "golad"
    return beside if beside.is_file() else ROOT / "build-test" / "golad"


@pytest.fixture
def program(program_file):
    def run(*words):
        command = [program_file, *map(str, words), "--json"]
        return json.loads(
            subprocess.run(command, capture_output=True, check=True, timeout=120).stdout
        )

    return run
