"""Runs clang-format and clang-tidy; start it through installer/lint.

Most of clang-tidy's time goes to the headers of Qt and the standard library, so the files of one target
are checked as one translation unit. A file that this finds fault with is checked again alone, as the
fault may be no more than a clash of local names. Passes are cached by content, outside the checkout.
"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "release"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "semblance" / "lint"
FORMAT, TIDY = "clang-format-22", "clang-tidy-22"
LIBRARY = f"--gcc-install-dir={os.environ['GCC_INSTALL_DIR']}"
JOBS = 2
MOST_IN_UNIT = 12


@functools.cache
def included(path):
    names = re.findall(r'^#include "([^"]+)"', path.read_text(), re.MULTILINE)
    return [ROOT / name for name in names if (ROOT / name).is_file()]


def with_headers(source):
    found = [source]
    for path in found:
        found += [header for header in included(path) if header not in found]
    return found


def compile_flags():
    """The flags of each source file that is not generated. Warnings are left to the build."""
    flags = {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        source = Path(entry["file"]).resolve()
        if not source.is_relative_to(BUILD.resolve()):
            # Without the precompiled headers, so that a missing include shows.
            words = shlex.split(re.sub(r" -include \S*cmake_pch.hxx", "", entry["command"]))
            flags[source] = tuple(word for word in words[1 : words.index("-o")] if not word.startswith("-W"))
    return flags


@functools.cache
def setup_text():
    version = subprocess.run([TIDY, "--version"], capture_output=True, text=True, check=True).stdout
    return version + (ROOT / ".clang-tidy").read_text() + Path(__file__).read_text()


def pass_marker(source, flags):
    parts = [setup_text(), " ".join(flags).replace(str(ROOT), "")]
    parts += [path.read_text() for path in with_headers(source)]
    return CACHE / hashlib.sha256("\0".join(parts).encode()).hexdigest()


def generate_mocs(sources):
    targets = set()
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        source = Path(entry["file"]).resolve()
        if source in sources and '.moc"' in source.read_text():
            targets.add(re.search(r" -o \S*CMakeFiles/([^/]+)\.dir/", entry["command"])[1] + "_autogen")
    if targets:
        subprocess.run(["ninja", "-C", BUILD, f"-j{JOBS}", "--quiet", *sorted(targets)], check=True)


def tidy(sources, flags):
    """What clang-tidy says against the sources as one unit; empty if they pass."""
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as unit:
        unit.write("".join(f'#include "{source}"\n' for source in sources))
        unit.flush()
        main = sources[0] if len(sources) == 1 else unit.name
        command = [TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", main, "--", *flags, LIBRARY, "-w"]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
    return (result.stdout or result.stderr or f"{TIDY} failed on {main}") if result.returncode else ""


def check_unit(sources, flags):
    complaint = tidy(sources, flags)
    if not complaint:
        for source in sources:
            pass_marker(source, flags).touch()
        return True
    if len(sources) == 1:
        print(complaint, flush=True)
        return False
    faulty = {Path(name) for name in re.findall(r"^(.+?):\d+:\d+: error", complaint, re.MULTILINE)}
    suspects = [source for source in sources if source in faulty] or sources
    others = [source for source in sources if source not in suspects]
    units = [[source] for source in suspects] + ([others] if others else [])
    return all([check_unit(unit, flags) for unit in units])


def units_of(sources, flags):
    groups = {}
    for source in sources:
        # Highway includes such a file again for each instruction set.
        alone = "foreach_target.h" in source.read_text()
        groups.setdefault((source if alone else source.parent, flags[source]), []).append(source)
    for (_, group_flags), group in groups.items():
        for start in range(0, len(group), MOST_IN_UNIT):
            yield group[start : start + MOST_IN_UNIT], group_flags


def main():
    everything = [path for top in ("app", "core", "ui", "tests") for path in sorted((ROOT / top).rglob("*"))]
    files = [path for path in [Path(name) for name in sys.argv[1:]] or everything if path.suffix in (".cpp", ".h")]
    if not files:
        return 0
    formatted = subprocess.run([FORMAT, "--dry-run", "--Werror", *files], check=False).returncode == 0

    flags = compile_flags()
    unbuilt = [path for path in files if path.suffix == ".cpp" and path not in flags]
    for path in unbuilt:
        print(f"{path}: no target builds this file")
    # A header is checked through the first source that includes it.
    sources = [path for path in files if path in flags]
    for header in (path for path in files if path.suffix == ".h"):
        users = [source for source in sources + list(flags) if header in with_headers(source)]
        sources += [source for source in users[:1] if source not in sources]

    CACHE.mkdir(parents=True, exist_ok=True)
    stale = [source for source in sources if not pass_marker(source, flags[source]).exists()]
    print(f"clang-tidy: {len(stale)} of {len(sources)} sources to check", flush=True)
    generate_mocs(stale)
    with ThreadPoolExecutor(JOBS) as pool:
        results = list(pool.map(lambda unit: check_unit(*unit), units_of(stale, flags)))
    return 0 if formatted and all(results) and not unbuilt else 1


if __name__ == "__main__":
    sys.exit(main())
