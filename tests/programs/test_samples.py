"""What every engine's sample has to do alike."""

import json
import shutil
import time
from itertools import pairwise

import numpy as np
import pytest

from conftest import GODOT, xtask
from player import Player

ENGINES = ["godot", "sfml"]


def shot(bench, environment, engine, name, *flags, **options):
    (bench.folder / "options.json").write_text(json.dumps(options))
    flags = ["--shot", name, "--options=options.json", "--at", "2", *flags]
    bench.run(*xtask("sample", engine, "--", *flags), env=environment)
    return bench.picture(name)


@pytest.mark.parametrize("engine", ENGINES)
def test_a_shot_is_the_same_on_every_run_and_needs_no_display(bench, environment, engine):
    bare = {name: value for name, value in environment.items() if name != "DISPLAY"}
    shots = [
        shot(bench, each, engine, name, captions=100, cues=True)
        for each, name in [(environment, "a.png"), (bare, "b.png")]
    ]
    assert (shots[0] == shots[1]).all() and shots[0].std() > 10


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("menu", [[], ["--menu", "own-colors"]])
def test_every_pixel_is_seen_and_filtered_as_simulate_does(bench, environment, engine, menu):
    shot(bench, environment, engine, "plain.png", *menu, captions=100)
    for flags, options, expected in [
        (["--sees", "protanopia"], {}, "--sees protanopia"),
        ([], {"colourFilter": 2}, "--sees typical --filter deutan"),
        (
            ["--sees", "tritan"],
            {"colourFilter": 3, "filterStrength": 60},
            "--filter tritan --strength 60",
        ),
    ]:
        drawn = shot(bench, environment, engine, "b.png", *menu, *flags, captions=100, **options)
        assert bench.gap_from_plain(drawn, expected) <= 2, expected


def menu_of(bench, environment, engine, options):
    """The rows of each page, as the engine drew them."""
    pages = ["captions", "color", "display", "sound", "controls", "feel"]
    (bench.folder / "pages.tour").write_text("".join(f"menu {p}\nshot {p}\n" for p in pages))
    shutil.rmtree(bench.folder / "pages", ignore_errors=True)
    flags = ["--tour", "pages.tour", "--out", "pages", "--options", options]
    bench.run(*xtask("sample", engine, "--", *flags), env=environment)
    rows = {}
    for page in pages:
        scene = json.loads((bench.folder / "pages" / f"{page}.scene.json").read_text())
        texts = [text for text in scene["texts"] if text["text"] not in "‹›"]
        for label, value in pairwise(texts):
            if abs(label["box"][1] - value["box"][1]) < 4:
                rows[label["text"].removeprefix("▸ ")] = value["text"]
    return rows


def test_one_options_file_gives_the_same_settings_in_all_three_engines(bench, environment):
    options = {
        "captions": 150,
        "captionBackground": 50,
        "preset": "tritanopia",
        "colourFilter": 1,
        "filterStrength": 70,
        "textSize": 125,
        "highContrast": True,
        "shake": 0,
        "flashes": False,
        "masterVolume": 80,
        "musicVolume": 30,
        "effectsVolume": 60,
        "mono": True,
        "keys": {"move": ["KeyI", "KeyJ", "KeyK", "KeyL"], "fire": ["ControlRight"]},
        "toggles": ["fire"],
        "inverted": ["move.y"],
        "sensitivity": {"move": 150},
    }
    expected = {
        "Captions": "On",
        "Caption size": "150%",
        "Caption background": "50%",
        "Color preset": "Tritanopia",
        "Color filter": "Protanopia",
        "Filter strength": "70%",
        "Text size": "125%",
        "High contrast": "On",
        "Screen shake": "0%",
        "Flashes": "Off",
        "Master volume": "80%",
        "Music": "30%",
        "Effects": "60%",
        "Mono": "On",
        "Move ↑": "I",
        "Move →": "L",
        "Fire": "Toggle",
        "Move: invert up and down": "On",
        "Move: sensitivity": "150%",
    }
    (bench.folder / "one.json").write_text(json.dumps(options))
    for engine in ["bevy", *ENGINES]:
        rows = menu_of(bench, environment, engine, "one.json")
        assert {label: rows.get(label) for label in expected} == expected, engine
        assert np.ptp(bench.picture("pages/color.png")) > 200


def player_of(bench, environment, engine):
    built = bench.run(*xtask("sample", engine, "--path")).splitlines()[0]
    if engine == "sfml":
        return Player(bench, environment, [built], "Skimmer", "seenby-skimmer/options.json")
    command = [GODOT, "--path", built, "--audio-driver", "Dummy", "--"]
    file = "godot/app_userdata/seenby orchard/seenby/options.json"
    return Player(bench, environment, command, "orchard", file)


@pytest.mark.parametrize("engine", ENGINES)
def test_a_rebind_and_volumes_made_by_keys_and_mouse_survive_a_restart(bench, environment, engine):
    player, tour = player_of(bench, environment, engine), bench.folder / f"{engine}.tour"
    with player.playing():
        player.until(lambda saved: saved.get("captions"), "key Escape Return Return Escape Escape")
        player.do("key Escape Up Up Return Down Down Down Down Return e")
        player.do("key Escape Up Return Down Left Left")
        player.until(lambda saved: saved.get("musicVolume") == 80)
        click = f"mousemove --window {player.window} 600 296 click 1"
        player.until(lambda saved: saved.get("mute") or saved.get("mono"), click)
    assert player.saved()["keys"] == {"fire": ["KeyE"]}

    def heard_fire(keys):
        player.do(f"key --delay 150 {keys} F9")
        time.sleep(1.5)
        return "fire" in tour.read_text()

    with player.playing("--record", tour):
        player.until(lambda _: tour.exists())
        assert not heard_fire("space") and heard_fire("e")


def test_the_sfml_sample_refuses_a_taken_key_and_keeps_a_resolution(bench, environment):
    player = player_of(bench, environment, "sfml")
    player.file.unlink(missing_ok=True)
    with player.playing():
        player.do("key Escape Up Up Return Return space Escape Up Up Return Up Up Right Right")
        player.do("key Down Return")
        player.until(lambda saved: saved.get("resolution") == [1920, 1080])
    assert "keys" not in player.saved()
    with player.playing():
        assert "1920x1080" in player.do(f"getwindowgeometry {player.window}")
