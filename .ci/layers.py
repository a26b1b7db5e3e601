#!/usr/bin/env python3
"""Fails if folders of a crate import each other, directly or through others, or if a crate embeds
a file that its package would lack."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CRATES = ("shared/src", "quic/src", "server/src", "client/src", "src")

Module = tuple[str, ...]


def without_comments_and_tests(code: str) -> str:
    return re.sub(r"//.*|(?s:#\[cfg\(test\)\]\nmod \w+ \{.*)", "", code)


def paths(code: str, start: str) -> Iterator[Module]:
    """Every path in the code that begins with the pattern `start`, with its braces expanded."""
    code = without_comments_and_tests(code)
    for match in re.finditer(rf"{start}((?:\w+::)*)(\w+|\{{[^;]*\}};)", code):
        prefixes, name = [match[1]], ""
        for token in re.findall(r"[\w:]+|[{},]", re.sub(r" as \w+", "", match[2])) + [","]:
            if token == "{":
                prefixes, name = [*prefixes, prefixes[-1] + name], ""
            elif token in ",}":
                if name:
                    yield tuple((prefixes[-1] + name).split("::"))
                prefixes, name = prefixes[:-1] if token == "}" else prefixes, ""
            else:
                name = token


def imports(crate: Path) -> Iterator[tuple[Module, Module]]:
    """Each module of the crate with each path that it uses, both from the crate's root."""
    exported = {path[-1]: path for path in paths((crate / "lib.rs").read_text(), "pub use (?:self::)?")}
    for file in crate.rglob("*.rs"):
        module = tuple(part for part in file.relative_to(crate).with_suffix("").parts if part != "mod")
        for path in paths(file.read_text(), r"\b(?=(?:crate|super)::)"):
            if path[0] == "crate":
                yield module, exported.get(path[1], path[1:])
            else:
                yield module, module[: -path.count("super")] + path[path.count("super") :]


def cycles(crate: Path) -> Iterator[str]:
    """One import cycle for each folder whose subfolders import each other."""
    graphs: dict[Module, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for module, path in imports(crate):
        for depth, (user, used) in enumerate(zip(module, path)):
            if user != used:
                parent = module[:depth]
                if all(crate.joinpath(*parent, name).is_dir() for name in (user, used)):
                    graphs[parent][user].add(used)
                break
    for parent, graph in graphs.items():
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            folder = crate.relative_to(ROOT).joinpath(*parent)
            yield f"{folder}: these folders import each other: {' -> '.join(reversed(error.args[1]))}"


def outside_files(crate: Path) -> Iterator[str]:
    """Each place where code that is not a test embeds a file from outside its package."""
    for file in crate.rglob("*.rs"):
        if re.search(r"tests|contact_sheet", str(file.relative_to(crate))):
            continue
        code = without_comments_and_tests(file.read_text())
        for name in re.findall(r'include_(?:str|bytes)!\(\s*(?:concat!\(\s*)?"([^"]*)"', code):
            if not (file.parent / name).resolve().is_relative_to(crate.parent):
                yield f"{file.relative_to(ROOT)}: {name} is outside the package"


if __name__ == "__main__":
    found = [fault for crate in CRATES for check in (cycles, outside_files) for fault in check(ROOT / crate)]
    sys.exit("\n".join(found) or None)
