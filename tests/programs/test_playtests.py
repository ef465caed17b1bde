"""The samples' playtests, run from the project's root as the manual says."""

import json
import subprocess

import pytest

from conftest import BINARY, ROOT


def playtest(file, folder):
    command = [BINARY, "playtest", file, "--out", folder, "--format", "json"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.stdout, done.stderr
    return done.returncode, json.loads(done.stdout)


def test_the_sample_passes_for_everyone_on_every_screen_and_keeps_its_promises(tmp_path):
    status, result = playtest("adapters/bevy/playtests/full.toml", tmp_path)
    assert [f["message"] for f in result["findings"] if f["level"] != "note"] == []
    assert (status, result["checked"]["frames"]) == (0, 6 * 4 * 6)
    assert result["packages"][0]["evidence"]["acceptance"] == {"passed": 1, "total": 1}
    scene = json.loads((tmp_path / "full/arena/typical/monitor/fight.scene.json").read_text())
    assert {"player", "keeper"} <= {subject["role"] for subject in scene["subjects"]}
    scene = json.loads((tmp_path / "full/arena/low-vision/phone/fight.scene.json").read_text())
    assert any("[" in text["text"] and text["id"] != "hud.message" for text in scene["texts"])


def test_the_planted_faults_are_found_for_the_people_who_meet_them(tmp_path):
    status, result = playtest("adapters/bevy/playtests/flawed.toml", tmp_path)
    errors = [finding for finding in result["findings"] if finding["level"] == "error"]
    assert status == 1
    assert {(error["rule"], error["subject"], error["person"]) for error in errors} == {
        ("readable", "toad.0", "deutan"),
        ("text-fits", "hud.errand", "low-vision"),
        *(("text-contrast", "hud.wave", person) for person in ["typical", "deutan", "low-vision"]),
    }
    assert all(error["message"].startswith(error["person"]) for error in errors)


def test_a_misspelled_action_names_its_line(tmp_path):
    (tmp_path / "a.tour").write_text("wait 1\npress frie\nshot a\n")
    command = ["cargo", "xtask", "sample", "bevy", "--"]
    (tmp_path / "p.toml").write_text(
        f"command = {command}\nfolder = '{ROOT}'\ntours = ['a.tour']\ntimeout = 900\npeople.a = {{}}"
    )
    status, result = playtest(tmp_path / "p.toml", tmp_path)
    assert status == 1
    assert 'a.tour: line 2: "frie" is not an action' in result["findings"][0]["message"]


@pytest.mark.parametrize(
    ("file", "frames", "shot", "roles"),
    [
        ("godot/playtests/orchard", 30, "sting", {"player", "wasp", "sting", "fruit", "pip"}),
        ("c/playtests/skimmer", 48, "fight", {"ship", "gunner", "bullet", "repair", "beam"}),
    ],
)
def test_the_godot_and_sfml_samples_pass_for_everyone(tmp_path, file, frames, shot, roles):
    status, result = playtest(f"adapters/{file}.toml", tmp_path)
    assert (status, result["findings"], result["checked"]["frames"]) == (0, [], frames)
    scene = json.loads(next(tmp_path.glob(f"*/*/low-vision/monitor/{shot}.scene.json")).read_text())
    assert roles <= {subject["role"] for subject in scene["subjects"]}
    assert any("→ [" in text["text"] for text in scene["texts"])


def test_the_flashes_option_removes_the_storms_hazard(tmp_path):
    status, result = playtest("adapters/bevy/playtests/storm.toml", tmp_path)
    found = [(f["rule"], f["level"], f["subject"], f["person"]) for f in result["findings"]]
    assert (status, found) == (1, [("flash", "error", "lightning", "typical")])
    assert [clip["frames"] for clip in result["clips"]] == [48, 48]
