"""Holds Kubernetes manifests against their makers' schemas, refusing the unknown keys that those let through.

Arguments: the folder of schemas, then files. Prints a line for each file: its objects, or its first fault.
"""

import json
import re
import sys
from pathlib import Path

import jsonschema
import yaml


def strict(node):
    """Closes every object, but for the alternatives of a oneOf, which name only some of the keys."""
    if "properties" in node and not node.get("x-kubernetes-preserve-unknown-fields"):
        node.setdefault("additionalProperties", False)
    for child in [*node.get("properties", {}).values(), node.get("items"), node.get("additionalProperties")]:
        if isinstance(child, dict):
            strict(child)
    return node


def load_schemas(folder):
    everything = json.loads((folder / "_definitions.json").read_text(encoding="utf-8"))
    section = "$defs" if "$defs" in everything else "definitions"
    for definition in everything[section].values():
        strict(definition)
    schemas = {("apps/v1", "Deployment"): {**everything, "$ref": f"#/{section}/io.k8s.api.apps.v1.Deployment"}}
    for path in folder.glob("*.yaml"):
        for definition in filter(None, yaml.load_all(path.read_text(encoding="utf-8"), yaml.CSafeLoader)):
            spec = definition["spec"]
            for version in spec["versions"]:
                schema = version["schema"]["openAPIV3Schema"]
                schema["properties"].update(apiVersion={}, kind={}, metadata={})
                schemas[f"{spec['group']}/{version['name']}", spec["names"]["kind"]] = strict(schema)
    return schemas


def verdict(path, schemas):
    seen = []
    for manifest in filter(None, yaml.safe_load_all(path.read_text(encoding="utf-8"))):
        identity = manifest["kind"], manifest["metadata"]["name"]
        if identity in seen or not re.fullmatch(r"[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?", identity[1]):
            return f"bad name: {identity}"
        seen.append(identity)
        validator = jsonschema.Draft7Validator(schemas[manifest["apiVersion"], manifest["kind"]])
        for error in validator.iter_errors(manifest):
            return f"bad {identity}: {list(error.path)}: {error.message[:200]}"
    return " ".join(["good", *sorted({kind for kind, _ in seen})])


known = load_schemas(Path(sys.argv[1]))
for argument in sys.argv[2:]:
    print(verdict(Path(argument), known))
