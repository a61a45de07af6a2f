"""Print options: the project's printer.yaml, overridden by a command's flags."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pnp.model.findings import Finding, OptionError
from pnp.model.printing import PRINT_KEYS, PrintOptions
from pnp.spec.named_sizes import paper_of
from pnp.spec.symlinks import within
from pnp.spec.yaml import keys
from pnp.spec.yaml.fields import Section
from pnp.spec.yaml.problems import Problems
from pnp.spec.yaml.tree import read_yaml

PRINTER_FILE = "printer.yaml"
_LEAST_LIKELY_BLEED = 0.5  # millimetres: any less was meant as inches


def print_options(home: Path, given: Mapping[str, Any]) -> PrintOptions:
    """`given` has the keys of printer.yaml, as text or as values; None leaves one to the file."""
    options = _saved(home)
    for key, value in given.items():
        if key not in PRINT_KEYS:
            raise TypeError(f"unexpected keyword argument '{key}'")
        if value is not None:
            read = keys.PRINTER[key].read
            assert read
            try:
                options[key] = paper_of(read(value), home) if key == "paper" else read(value)
            except ValueError as problem:
                raise OptionError(f"--{key.replace('_', '-')}: {problem}") from None
    return PrintOptions(**options)


def option_warnings(options: PrintOptions) -> list[Finding]:
    """Warnings about options that are valid, but are usually mistakes."""
    if not 0 < options.bleed < _LEAST_LIKELY_BLEED:
        return []
    message = (
        f"the bleed is only {options.bleed:g} mm, because a length without a unit is in millimetres; for "
        f"inches write {options.bleed:g}in"
    )
    return [Finding("warning", "tiny-bleed", message)]


def _saved(home: Path) -> dict[str, Any]:
    if not (file := within(home, PRINTER_FILE, advice="copy the file into the project")).is_file():
        return {}
    problems = Problems()
    section = Section(read_yaml(file, problems.findings), keys.PRINTER, PRINTER_FILE, problems)
    options = section.values({})
    if options.pop("format", "1") != "1":
        section.report("format", "this pnp reads format 1")
    if "paper" in options:
        try:
            options["paper"] = paper_of(options["paper"], home)
        except ValueError as problem:
            section.report("paper", problem)
    problems.raise_errors()
    return options
