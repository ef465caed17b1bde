"""The Bevy sample under Xvfb: its shots against the CPU, and its menu under real keys and clicks."""

import json

import numpy as np
import pytest

from conftest import BINARY, ROOT
from player import Player

EXAMPLES = BINARY.parents[1] / "engine/examples"
FITTED = ROOT / "adapters/bevy/examples/arena/deuteranopia.cube"


def shot(bench, environment, game, name, *flags, **options):
    (bench.folder / "options.json").write_text(json.dumps(options))
    bench.run(EXAMPLES / game, "--shot", name, "--options", "options.json", *flags, env=environment)
    return bench.picture(name)


def test_a_shot_is_the_same_on_every_run(bench, environment):
    shots = [
        shot(bench, environment, "arena", name, captions=100, cues=True)
        for name in ["a.png", "b.png"]
    ]
    assert (shots[0] == shots[1]).all() and shots[0].std() > 10


@pytest.mark.parametrize("menu", [[], ["--menu", "own-colors"]])
def test_every_pixel_is_seen_and_filtered_as_simulate_does(bench, environment, menu):
    shot(bench, environment, "arena", "plain.png", *menu, captions=100)
    for flags, options, expected in [
        (["--sees", "protanopia"], {}, "--sees protanopia"),
        (
            ["--sees", "tritan"],
            {"colourFilter": 3, "filterStrength": 60},
            "--filter tritan --strength 60",
        ),
        ([], {"colourFilter": 2}, f"--sees typical --filter {FITTED}"),
    ]:
        drawn = shot(
            bench, environment, "arena", "drawn.png", *menu, *flags, captions=100, **options
        )
        assert bench.gap_from_plain(drawn, expected) <= 2, expected


@pytest.mark.parametrize("cameras", [[], ["--hdr"], ["--overlay"]])
def test_the_filter_covers_a_3d_camera_and_its_ui_once(bench, environment, cameras):
    flags = ["--at", "0", "--menu", "sound", *cameras]
    plain = shot(bench, environment, "cameras", "plain.png", *flags)
    assert np.abs(plain[[700, 50], [50, 50]] - np.array([[200, 60, 40], [70, 180, 60]])).max() <= 1
    drawn = shot(bench, environment, "cameras", "drawn.png", *flags, colourFilter=1)
    assert bench.gap_from_plain(drawn, "--sees typical --filter protan") <= 2


def test_options_and_a_swap_made_by_keys_and_mouse_are_kept(bench, environment):
    player = Player(
        bench, environment, [EXAMPLES / "arena"], "Bellkeeper", "seenby-bellkeeper/options.json"
    )
    controls = "Escape Up Up Return"
    with player.playing():
        player.do(f"key {controls} Down Down Down Down Return e Escape Up Return Left Left")
        player.until(lambda saved: saved.get("masterVolume") == 80)
        assert player.saved()["keys"] == {"fire": ["KeyE"], "talk": ["Space"]}
        player.until(
            lambda saved: saved.get("mute"), f"mousemove --window {player.window} 600 296 click 1"
        )
    with player.playing():
        # Each of these ends as it does only if the saved value was loaded.
        player.do(f"key {controls} Down Down Down Down Down Return e Escape Up Return Left")
        player.until(lambda saved: saved["masterVolume"] == 70)
    assert player.saved()["keys"] == {"fire": ["ShiftLeft"], "dash": ["KeyE"], "talk": ["Space"]}
    assert player.saved()["mute"]
