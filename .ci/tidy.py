"""Runs clang-tidy on each source file that a configured build folder lists, skipping those that passed
before with the same content, headers, flags and checks. Usage: tidy.py BUILD_FOLDER"""
import functools
import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TIDY = "clang-tidy-22"  # Earlier ones also walk the system's headers, and take five times as long.
SCANNER = "clang-scan-deps-22"
PASSED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "stanze" / "tidy"


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


@functools.cache
def digest_of(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


def inputs_by_source(build: Path) -> dict[Path, list[Path]]:
    """Each rule of the scanner's makefile lists an object file, its source, and then its headers."""
    rules = output_of(SCANNER, f"--compilation-database={build / 'compile_commands.json'}")
    inputs = {}
    for rule in rules.replace("\\\n", "").splitlines():
        files = [build / name for name in shlex.split(rule)[1:]]
        inputs[files[0].resolve()] = files
    return inputs


def passes(build: Path, source: Path, command: str, inputs: list[Path]) -> bool:
    settings = [path for folder in source.parents if (path := folder / ".clang-tidy").exists()]
    facts = [command.replace(str(ROOT), ""), *map(digest_of, settings + inputs)]
    mark = PASSED / hashlib.sha256("\n".join(facts).encode()).hexdigest()
    if mark.exists():
        return True
    result = subprocess.run([TIDY, "-p", build, "--quiet", source], capture_output=True, text=True)
    if result.returncode == 0:
        mark.touch()
        print(f"{TIDY} {source.relative_to(ROOT)}", flush=True)
    else:
        print(result.stdout + result.stderr, flush=True)
    return result.returncode == 0


def main(build: Path) -> int:
    PASSED.mkdir(parents=True, exist_ok=True)
    version = output_of(TIDY, "--version").splitlines()[0]
    inputs = inputs_by_source(build)
    commands = {Path(entry["file"]).resolve(): version + entry["command"]
                for entry in json.loads((build / "compile_commands.json").read_text())}
    sources = [source for source in commands if not source.is_relative_to(build)]
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(lambda file: passes(build, file, commands[file], inputs[file]), sources))
    print(f"{TIDY}: {sum(results)} of {len(results)} files are clean")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()))
