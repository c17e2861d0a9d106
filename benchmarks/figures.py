"""What a run measured, and its closing table. A ratio only ever joins figures from one run."""

import subprocess
import sys
from dataclasses import dataclass, field
from typing import NamedTuple

from rich.table import Table

from azul_fast._cli.output import plain_table


class Figure(NamedTuple):
    value: float
    unit: str
    at_most: float | None
    at_least: float | None


class Ratio(NamedTuple):
    top: str
    bottom: str
    at_least: float | None


@dataclass
class Figures:
    measured: dict[str, Figure] = field(default_factory=dict)
    ratios: dict[str, Ratio] = field(default_factory=dict)

    def add(self, name, value, unit, at_most=None, at_least=None):
        self.measured[name] = Figure(value, unit, at_most, at_least)

    def compare(self, name, top, bottom, at_least=None):
        """Ask for the ratio of two figures. It is shown if the run measures both."""
        self.ratios[name] = Ratio(top, bottom, at_least)

    def tables(self) -> list[Table]:
        rates = plain_table("Figure", "Value", "Unit", "Target", "")
        rates.columns[2].justify = "left"
        for name, (value, unit, at_most, at_least) in self.measured.items():
            target = () if at_most is None else (f"<= {at_most:g}", _verdict(value <= at_most))
            if at_least is not None:
                target = f">= {at_least:g}", _verdict(value >= at_least)
            rates.add_row(name, _number(value), unit, *target)

        ratios = plain_table("Ratio", "Value", "Target", "")
        for name, (top, bottom, at_least) in self.ratios.items():
            if top in self.measured and bottom in self.measured:
                value = self.measured[top].value / self.measured[bottom].value
                met = at_least is None or value >= at_least
                target = () if at_least is None else (f">= {at_least:g}x", _verdict(met))
                ratios.add_row(name, f"{_number(value)}x", *target)
        return [table for table in (rates, ratios) if table.row_count]


def _number(value):
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def _verdict(met):
    return "met" if met else "MISSED"


# A child starts with its parent's peak memory, so a small process stands between.
_PEAK_MEMORY = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(peak if sys.platform == "darwin" else peak * 1024)
"""


def peak_megabytes(command):
    return int(subprocess.check_output([sys.executable, "-c", _PEAK_MEMORY, *command])) / 1e6
