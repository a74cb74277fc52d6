"""The project's own source files that a module imports, directly or not."""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[1]


def imported_files(module):
    found, waiting = set(), [module]
    while waiting:
        name = waiting.pop().replace(".", "/") + ".py"
        if name in found or not (ROOT / name).is_file():
            continue
        found.add(name)
        for node in ast.walk(ast.parse((ROOT / name).read_text("utf-8"))):
            if isinstance(node, ast.Import):
                waiting += [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                waiting += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
    return found
