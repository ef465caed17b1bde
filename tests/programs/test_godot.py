"""The add-on's zip, unpacked into a project of its own and enabled in the editor."""

import json
import re
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

from conftest import GODOT, ROOT, xtask

SCRIPTED = ["--fixed-fps", "60", "--"]


class Project:
    def __init__(self, bench, environment):
        self.bench, self.environment = bench, environment
        self.folder = bench.folder / "host"

    def run(self, *arguments):
        command = [GODOT, "--path", self.folder, "--audio-driver", "Dummy", *arguments]
        log = self.bench.run(*command, env=self.environment)
        assert not re.search("^(SCRIPT |SHADER )?ERROR", log, re.MULTILINE), log
        return log

    def shot(self, flags, own="", **options):
        (self.folder / "options.json").write_text(json.dumps(options))
        own = f"--shot ../drawn.png --at 0.1 --options options.json {own}".split()
        self.run("res://picture.tscn", *flags, *SCRIPTED, *own)
        return self.bench.picture("drawn.png")


@pytest.fixture(scope="module")
def project(bench, environment):
    project = Project(bench, environment)
    shutil.copytree(Path(__file__).parent / "hosts/addon", project.folder)
    packed = bench.run(*xtask("pack", "godot", "--profile", "engine", "--to", "."))
    zipfile.ZipFile(bench.folder / packed.splitlines()[0]).extractall(project.folder)
    for file in [bench.folder / "colors.png", bench.folder / "fitted.cube"]:
        shutil.copy(file, project.folder)
    shutil.copy(ROOT / "adapters/godot/sample/presets.json", project.folder)
    project.run("--headless", "--import", "--frame-delay", "1000")
    project.run("--headless", "--editor", "--", "enable")
    return project


def test_enabling_the_plugin_adds_the_autoload(project):
    assert 'Seenby="*' in (project.folder / "project.godot").read_text()


@pytest.mark.parametrize("suite", ["controls", "sound", "looks"])
def test_in_the_engine(project, suite):
    (project.folder / "options.json").write_text("{}")
    log = project.run("res://suite.tscn", "--", "--options", "options.json", suite)
    assert re.search(r"^[1-9]\d* checks, 0 failed", log, re.MULTILINE), log


@pytest.mark.parametrize(
    ("renderer", "hdr"),
    [
        ("gl_compatibility", ""),
        ("gl_compatibility", "hdr"),
        ("mobile", ""),
        ("mobile", "hdr"),
        ("forward_plus", ""),
    ],
)
def test_the_filter_covers_every_color_and_a_popup(bench, project, renderer, hdr):
    flags = ["--rendering-method", renderer]
    plain = project.shot(flags, hdr)
    assert abs(plain[:256, :512].astype(int) - bench.colors).max() <= 1
    assert plain[300, 300].tolist() == [255, 0, 0]
    (bench.folder / "drawn.png").replace(bench.folder / "plain.png")
    seen = project.shot(flags, f"--sees protan {hdr}")
    # In linear light the shader is given finer values than the plain shot can hold.
    allowed = 5 if hdr and renderer == "mobile" else 2
    assert bench.gap_from_plain(seen, "--sees protan") <= allowed
    fitted = project.shot(flags, hdr, colourFilter=2)
    assert bench.gap_from_plain(fitted, "--sees typical --filter fitted.cube") <= 2


def test_a_scene_has_the_subjects_and_the_texts_that_show(project):
    (project.folder / "a.tour").write_text("press start\nwait for started\nshot a")
    project.run(
        "res://surveyed.tscn", *SCRIPTED, "--ticks", "5", "--tour", "a.tour", "--out", "../surveyed"
    )
    scene = json.loads((project.bench.folder / "surveyed/a.scene.json").read_text())
    boxes = {subject["id"]: subject["box"] for subject in scene["subjects"]}
    assert boxes.pop("crate.0") == pytest.approx([290, 170, 60, 60], abs=1)
    assert boxes == {"coin.0": [500, 300, 20, 20], "foe.0": [90, 280, 20, 40]}
    texts = {text["id"]: text for text in scene["texts"]}
    assert set(texts) == {"Centered", "Cut", "Play", "Rich", "In a popup", "Row 0"}
    assert texts["Cut"]["box"][2] > 2 * texts["Cut"]["clip"][2] and texts["Play"]["inactive"]
    assert texts["Centered"]["color"] == "#ffffff" and texts["Centered"]["box"][3] < 20
    picture = project.bench.picture("surveyed/a.png").astype(int)
    for name in ["Centered", "Play", "Rich", "In a popup"]:
        x, y, width, height = map(int, texts[name]["box"])
        is_ink = (picture[y : y + height, x - 12 : x + width + 12].min(2) > 125).any(0)
        ink = is_ink.nonzero()[0]
        assert (ink[0] - 12, ink[-1] - 12) == pytest.approx((0, width), abs=3), name


def test_a_shot_without_fixed_steps_says_what_to_add(project):
    command = [GODOT, "--path", project.folder, "--headless", "--", "--shot", "a.png"]
    done = subprocess.run(command, capture_output=True, text=True, check=False, timeout=60)
    assert done.returncode == 2 and "put --fixed-fps 60 before the --" in done.stderr


def test_see_it_as_reaches_the_running_game_and_the_next(project):
    project.run("--headless", "--editor", "--", "see")
    assert (project.folder / "seen.txt").read_text().split() == ["start", "0", "2", "start", "2"]


def test_an_export_holds_the_presets_and_the_filters(project):
    project.run("--headless", "--export-pack", "Linux", "../game.zip")
    names = zipfile.ZipFile(project.bench.folder / "game.zip").namelist()
    assert names.count("fitted.cube") == names.count("presets.json") == 1


def test_the_scripts_are_typed(bench, environment):
    sample = Path(bench.run(*xtask("sample", "godot", "--path")).splitlines()[0])
    folder = shutil.copytree(sample, bench.folder / "typed")
    shutil.copy(Path(__file__).parent / "hosts/godot/load_all.gd", folder)
    strict = ["untyped_declaration", "shadowed_variable", "unused_variable", "integer_division"]
    settings = [f"gdscript/warnings/{warning}=2" for warning in strict]
    settings.append("gdscript/warnings/directory_rules={}")
    (folder / "override.cfg").write_text("\n".join(["[debug]", *settings]))
    log = bench.run(GODOT, "--path", folder, "--headless", "-s", "load_all.gd", env=environment)
    assert "ERROR" not in log and re.search(r"loaded [3-9]\d scripts", log), log
