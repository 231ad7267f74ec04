"""Holds the schema against a validator: it must take the samples and every type's block, and refuse mistakes."""

import json
import subprocess
import sys
import tomllib
from pathlib import Path

from jsonschema import Draft7Validator


def gridpress(*arguments):
    return subprocess.run([sys.argv[1], *arguments], check=True, capture_output=True, text=True).stdout


schema = json.loads(gridpress("schema"))
Draft7Validator.check_schema(schema)
validator = Draft7Validator(schema)


def faults(text):
    return [f"{list(fault.path)}: {fault.message:.200}" for fault in validator.iter_errors(tomllib.loads(text))]


root = Path(__file__).parent.parent
files = [*root.glob("contests/*/contest.toml"), *root.glob("tests/released/*/contest.toml")]
names = [line.split()[0] for line in gridpress("types").splitlines()]
for text in [file.read_text() for file in files] + [gridpress("types", name) for name in names]:
    assert not faults(text), faults(text)

for mistake in [
    "[contest]\ntitel = 'Cup'",
    "[print]\npaper = 'a5'",
    "[[puzzle]]\ntype = 'cave'\nstars = 2",
    "[[puzzle]]\ntype = 'star-battle'\nstars = 'many'",
    "[[puzzle]]\ntype = 'sudoku'\ncages = ['r1c1 r1c2: 3']",
    "[[puzzle]]\ntype = 'sudoku'\nwith = ['sandwich']\nsandwich.above = '1 2'",
    "[[round]]\n[[round.puzzle]]\nkey.row = [1]",
]:
    assert faults(mistake), mistake
print(f"The schema takes {len(files)} contests and {len(names)} blocks, and refuses the mistakes.")
