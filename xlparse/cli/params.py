"""Reading and checking params.yaml."""

from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from xlparse.errors import InputError

T = TypeVar("T")


def read_params(key: str, path: Path = Path("params.yaml")) -> Any:
    """The value at a dotted key."""
    try:
        value = YAML(typ="safe").load(path)
    except YAMLError as error:
        raise InputError(f"{path}: {' '.join(str(error).split())}") from None
    for name in key.split("."):
        if not isinstance(value, dict) or name not in value:
            raise InputError(f"{path}: {key} is missing")
        value = value[name]
    return value


def check(value: object, kind: type[T], key: str, path: Path | None = None) -> T:
    adapter = TypeAdapter(kind)
    try:
        return adapter.validate_python(value)
    except ValidationError as errors:
        error = min(errors.errors(), key=lambda error: error["type"] != "extra_forbidden")
    problem = error["msg"]
    if error["type"] == "extra_forbidden":
        schema = adapter.json_schema()
        names = [
            n for s in (schema, *schema.get("$defs", {}).values()) for n in s.get("properties", ())
        ]
        nearest = get_close_matches(str(error["loc"][-1]), names, n=1, cutoff=0)[0]
        problem = f"no such parameter; the nearest is {nearest}"
    raise InputError(
        f"{path or 'params.yaml'}: {'.'.join([key, *map(str, error['loc'])])}: {problem}"
    )


def params(key: str, kind: type[T]) -> T:
    return check(read_params(key), kind, key)
