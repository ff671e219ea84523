"""Check requests against Discord's OpenAPI spec, if `DISCORD_SPEC` names a copy of it."""

import json
import os
import re
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match


class Spec:
    def __init__(self, document):
        self._document = document
        # discord.py sends some ids as numbers, as Discord's own examples do.
        document["components"]["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]
        # A fixed path such as `/users/@me` must be tried before `/users/{user_id}`.
        self._paths = [
            (re.compile(re.sub(r"\{\w+\}", "[^/]+", template)), operations)
            for template, operations in sorted(
                document["paths"].items(), key=lambda each: each[0].count("{")
            )
        ]

    def problem(self, method, path, body):
        """Return what is wrong with a request, or None."""
        found = (each for pattern, each in self._paths if pattern.fullmatch(path))
        operation = next(found, {}).get(method.lower())
        if operation is None:
            return "the spec has no such route"
        if "requestBody" not in operation:
            return None
        schema = operation["requestBody"]["content"]["application/json"]["schema"]
        validator = Draft202012Validator(schema | {"components": self._document["components"]})
        error = best_match(validator.iter_errors(body))
        return error and f"{error.json_path}: {error.message[:300]}"


@cache
def configured_spec():
    path = os.environ.get("DISCORD_SPEC")
    return Spec(json.loads(Path(path).read_bytes())) if path else None
