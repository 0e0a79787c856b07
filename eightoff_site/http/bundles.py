"""Joining each script or stylesheet with all that it imports, when static files are gathered.

In a joined script every module is a function, which runs unless another script of the page has
run it already. So a page still has one copy of each module, whichever scripts it loads.
"""

import posixpath
import re
from functools import cache
from typing import NamedTuple

from django.core.management import CommandError

from games.core.modules import IMPORT, LATER_IMPORT, code_of, resolve

_NAMES = re.compile(r"\{([\w$\s,]*)\}")
_EXPORT = re.compile(r"^export (?=(?:async )?(?:function\*?|const|class) ([\w$]+))", re.MULTILINE)
_NOTHING_EXPORTED = re.compile(r"^export \{\};", re.MULTILINE)
_UNSUPPORTED = re.compile(
    r"^(?:import[ {*]|export\b|(?:for |(?:const|let) [^=]+= )?await\b).*|\bimport\.meta\b.*",
    re.MULTILINE,
)
_STYLE_IMPORT = re.compile(r'^@import "([^"]+)";', re.MULTILINE)
_STYLE_URL = re.compile(r'url\("(\.[^"]+)"\)')


class _Module(NamedTuple):
    imports: list[tuple[str, dict[str, str]]]  # each file, and its exports by their names here
    exports: list[str]
    body: str


class Joiner:
    def __init__(self) -> None:
        self._module = cache(_read_module)

    def script(self, name: str) -> str:
        parts = ['const __modules = (globalThis[Symbol.for("modules")] ??= {});']
        parts += [self._as_function(each, name) for each in self._in_order(name, [], ())]
        if exports := self._module(name).exports:
            parts.append(f'export const {{ {", ".join(exports)} }} = __modules["{name}"];')
        return "\n".join(parts) + "\n"

    def mere_parts(self, scripts: list[str]) -> set[str]:
        """Those that reach a page only inside other scripts."""
        modules = {name: self._module(name) for name in scripts}
        imported = {other for module in modules.values() for other, _names in module.imports}
        for name, module in modules.items():
            imported -= {resolve(path, name) for path in LATER_IMPORT.findall(module.body)}
        return {name for name in imported if not name.endswith("/main.js")}

    def _in_order(self, name: str, done: list[str], importers: tuple[str, ...]) -> list[str]:
        """The order in which a browser would run them."""
        if name in importers:
            raise CommandError(f"Scripts import in a circle: {' → '.join((*importers, name))}")
        if name not in done:
            for other, _names in self._module(name).imports:
                self._in_order(other, done, (*importers, name))
            done.append(name)
        return done

    def _as_function(self, name: str, script: str) -> str:
        module, lines = self._module(name), [f'__modules["{name}"] ??= (() => {{']
        for other, names in module.imports:
            if missing := set(names.values()).difference(self._module(other).exports):
                raise CommandError(f"{name} imports {min(missing)}, which {other} does not export.")
            pairs = (here if here == there else f"{there}: {here}" for here, there in names.items())
            lines.append(f'const {{ {", ".join(pairs)} }} = __modules["{other}"];')
        body = LATER_IMPORT.sub(lambda m: f'import("{_moved(m[1], name, script)}")', module.body)
        return "\n".join([*lines, body, f"return {{ {', '.join(module.exports)} }};", "})();"])


def stylesheet(name: str, within: str | None = None) -> str:
    sheet = within or name
    code = _STYLE_URL.sub(lambda found: f'url("{_moved(found[1], name, sheet)}")', code_of(name))
    return _STYLE_IMPORT.sub(lambda found: stylesheet(resolve(found[1], name), sheet), code)


def _read_module(name: str) -> _Module:
    code = code_of(name)
    imports = [(resolve(path, name), _names(names, name)) for names, path in IMPORT.findall(code)]
    body = _EXPORT.sub("", _NOTHING_EXPORTED.sub("", IMPORT.sub("", code)))
    if found := _UNSUPPORTED.search(body):
        raise _unsupported(found[0], name)
    return _Module(imports, _EXPORT.findall(code), body.strip())


def _names(clause: str, name: str) -> dict[str, str]:
    found = _NAMES.fullmatch(clause or "{}")
    if found is None:
        raise _unsupported(f"import {clause}", name)
    each = [item.split() for item in found[1].split(",") if item.strip()]
    return {words[-1]: words[0] for words in each}


def _unsupported(line: str, name: str) -> CommandError:
    return CommandError(
        f"{name} cannot be joined with other scripts, because of: {line}\n"
        "Import by name, export only functions, constants and classes, and await inside functions."
    )


def _moved(path: str, origin: str, destination: str) -> str:
    """A path that is relative to one file, made relative to another."""
    return "./" + posixpath.relpath(f"/{resolve(path, origin)}", f"/{destination}/..")
