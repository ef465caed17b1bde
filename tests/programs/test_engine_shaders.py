"""The Godot and SFML shaders, and Godot's LUT, each in its own engine under Xvfb."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from conftest import GODOT
from effects import FIXED, SWITCHED, SWITCHES

HOSTS = Path(__file__).parent / "hosts"


def jobs(bench, dialect, form):
    """Each shader's file, the values of its switches, and the flags that it has to match."""
    cases = [(flags, (0, 0, 0, 0), flags) for flags in FIXED]
    cases += [("", switches, flags) for switches, flags in SWITCHED]
    for number, (asked, switches, flags) in enumerate(cases):
        name = f"{dialect}-{form}-{number}"
        bench.seenby(f"export --to {dialect} --input {form} {asked} -o {name}")
        yield name, switches, flags


def godot(bench, script, *options):
    shutil.copytree(HOSTS / "godot", bench.folder, dirs_exist_ok=True)
    log = bench.run("xvfb-run", "-a", GODOT, "--audio-driver", "Dummy", "-s", script, *options)
    assert "SHADER ERROR" not in log and "SCRIPT ERROR" not in log, log


@pytest.mark.parametrize("form", ["encoded", "linear"])
def test_godot_draws_what_simulate_does(bench, form):
    cases = list(jobs(bench, "godot", form))
    listed = {name: dict(zip(SWITCHES, switches)) for name, switches, _ in cases}
    (bench.folder / "jobs.json").write_text(json.dumps(listed))
    renderer = "forward_plus" if form == "linear" else "gl_compatibility"
    godot(bench, "shaders.gd", "--rendering-method", renderer, "--", form)
    for name, _, flags in cases:
        assert bench.gap(bench.picture(f"{name}.png"), flags) <= 2, flags


def test_godots_color_correction_reads_its_lut(bench):
    bench.seenby("export fitted.cube --to lut-godot -o godot-lut.png")
    godot(bench, "correction.gd", "--rendering-method", "forward_plus")
    drawn = bench.picture("corrected.png")
    assert bench.gap(drawn, "--sees typical --filter fitted.cube") <= 3
    assert np.abs(drawn.astype(int) - bench.colors).max() > 15


def test_sfml_draws_what_simulate_does(bench):
    libraries = ["-lsfml-graphics", "-lsfml-window", "-lsfml-system"]
    bench.run("g++", "-Wall", "-Wextra", "-Werror", HOSTS / "sfml.cpp", "-o", "sfml", *libraries)
    cases = list(jobs(bench, "sfml", "encoded"))
    lines = "".join(f"{name} {' '.join(map(str, switches))}\n" for name, switches, _ in cases)
    bench.run("xvfb-run", "-a", "./sfml", input=lines)
    for name, _, flags in cases:
        assert bench.gap(bench.picture(f"{name}.png"), flags) <= 2, flags


def test_sfmls_linear_shaders_compile(bench):
    for name, _, _ in jobs(bench, "sfml", "linear"):
        assert "ERROR" not in bench.run("glslangValidator", "-d", "-S", "frag", name)
