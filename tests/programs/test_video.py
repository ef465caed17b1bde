"""Video through ffmpeg: times, colors, damage, names, sound, and being interrupted."""

import json
import os
import signal
import subprocess
import time
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from conftest import BINARY

STROBE = "color=black:s=320x180:r=30:d={},geq='255*mod(floor(N/3),2)':128:128"
COLORS = [[255, 0, 0], [40, 200, 60], [30, 30, 30], [230, 230, 230]]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def ffmpeg(words):
    subprocess.run(["ffmpeg", "-v", "error", "-y", *words.split()], check=True)


def probe(file, entries, stream="v"):
    words = ["ffprobe", "-v", "error", "-select_streams", stream, "-of", "json", "-show_entries"]
    return json.loads(subprocess.check_output([*words, entries, file]))


def seenby(*words, **options):
    return subprocess.run([BINARY, *words], capture_output=True, text=True, check=False, **options)


def check(*words):
    done = seenby("check", "--format", "json", "--", *words)
    return done.returncode, json.loads(done.stdout)


def rules(result):
    return [finding["rule"] for finding in result["findings"]]


@pytest.mark.parametrize(
    "name", ["a.mp4", "a.mkv", "a.webm", "a.avi", "a.ts", "a.y4m", "a.nut", "a.h264", "A.MOV"]
)
def test_a_strobe_is_found_in_whatever_ffmpeg_reads(name):
    ffmpeg(f"-f lavfi -i {STROBE.format(2)} {name}")
    status, result = check(name)
    assert (status, rules(result), result["clips"][0]["frames"]) == (1, ["flash"], 60)
    assert result["findings"][0]["seconds"] == pytest.approx([0.1, 1.9], abs=0.04)


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv"])
def test_a_variable_frame_rate_is_read_by_each_frames_time(name):
    # The same frames are slow for ten seconds, and then fast for one.
    times = "settb=1/1000,setpts='if(lt(N,30),N/3,9+N/30)/TB'"
    ffmpeg(
        f"-f lavfi -i {STROBE.format(2)} -vf {times} -fps_mode passthrough -enc_time_base 1/1000 {name}"
    )
    status, result = check(name)
    assert (status, result["unreadable"]) == (1, [])
    assert np.allclose(result["findings"][0]["ranges"], [[10.0, 10.9]], atol=0.01)

    seenby("simulate", name, "-o", f"b{name}").check_returncode()
    before, after = (
        [float(frame["pts_time"]) for frame in probe(file, "frame=pts_time")["frames"]]
        for file in [name, f"b{name}"]
    )
    assert after == pytest.approx(before, abs=0.001)


@pytest.mark.parametrize(
    ("matrix", "tag", "levels", "pixels"),
    [
        ("bt709", "bt709", "tv", "yuv420p"),
        ("bt709", "bt709", "pc", "yuv420p"),
        ("bt601", "smpte170m", "tv", "yuv420p"),
        ("bt601", "unknown", "tv", "yuv420p"),
        ("bt709", "bt709", "tv", "yuv420p10le"),
        ("bt601", "bt470bg", "pc", "yuv444p"),
    ],
)
def test_colors_come_back_in_each_range_and_matrix(matrix, tag, levels, pixels):
    bars = np.repeat(np.repeat(np.array([COLORS], np.uint8), 720, 0), 320, 1)
    Image.fromarray(bars).save("bars.png")
    scale = f"scale=out_color_matrix={matrix}:out_range={levels}:flags=accurate_rnd,format={pixels}"
    ffmpeg(f"-i bars.png -vf {scale} -colorspace {tag} -color_range {levels} -qp 0 a.mkv")
    seenby("simulate", "a.mkv", "-o", "a.png", "--sees", "typical").check_returncode()
    assert abs(np.asarray(Image.open("a.png"))[9, 160::320, :3] - np.array(COLORS)).max() <= 2

    seenby("simulate", "a.mkv", "-o", "b.mp4", "--sees", "protan").check_returncode()
    seenby("simulate", "bars.png", "-o", "seen.png", "--sees", "protan").check_returncode()
    ffmpeg("-i b.mp4 -sws_flags accurate_rnd+full_chroma_int b.png")
    drawn, seen = (
        np.asarray(Image.open(f).convert("RGB"))[9, 160::320] for f in ["b.png", "seen.png"]
    )
    assert abs(drawn.astype(int) - seen).max() <= 5


@pytest.mark.parametrize(
    "tags", ["-color_trc smpte2084", "-color_trc arib-std-b67", "-color_primaries bt2020"]
)
def test_hdr_is_refused(tags):
    ffmpeg(f"-f lavfi -i {STROBE.format(1)} -pix_fmt yuv420p10le {tags} a.mp4")
    status, result = check("a.mp4")
    assert (status, result["findings"]) == (2, []) and "HDR" in result["unreadable"][0]


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv", "a.avi", "a.flv", "a.y4m"])
def test_a_file_that_ends_early_is_an_error_with_the_findings_so_far(name):
    ffmpeg(f"-f lavfi -i {STROBE.format(6)},noise=alls=9:allf=t -movflags +faststart {name}")
    Path(name).write_bytes(Path(name).read_bytes()[: Path(name).stat().st_size * 3 // 5 + 99])
    status, result = check(name)
    assert (status, rules(result)) == (2, ["flash"]) and "cut short" in result["unreadable"][0]
    assert seenby("simulate", name, "-o", "out.mp4").returncode == 2
    assert os.listdir() == [name]


def test_sound_that_outlasts_the_picture_and_a_turned_picture_are_no_damage():
    ffmpeg(
        f"-itsoffset 0.5 -f lavfi -i {STROBE.format(1)} -f lavfi -i sine=d=4 -fps_mode passthrough a.mkv"
    )
    ffmpeg("-i a.mkv -c:v copy -metadata:s:v rotate=90 a.mp4")
    for name in ["a.mkv", "a.mp4"]:
        status, result = check(name)
        assert (status, result["unreadable"]) == (1, []), name
        seenby("simulate", name, "-o", f"b{name}").check_returncode()
        sounds = [probe(f, "packet=size", "a")["packets"] for f in [name, f"b{name}"]]
        assert [p["size"] for p in sounds[0]] == [p["size"] for p in sounds[1]]
        starts = [
            [
                float(probe(f, "stream=start_time", kind)["streams"][0]["start_time"])
                for kind in "va"
            ]
            for f in [name, f"b{name}"]
        ]
        assert np.diff(starts[1]) == pytest.approx(np.diff(starts[0]), abs=0.005)
    assert probe("ba.mp4", "stream=width")["streams"][0]["width"] == 180
    seenby("simulate", "a.mp4", "-o", "c.webm", "--sheet").check_returncode()
    assert probe("c.webm", "stream=codec_name", "a")["streams"]


@pytest.mark.parametrize("name", ["-i.mp4", "pipe:0.mp4", "concat:a|b.mp4", "50%d [é].mp4"])
def test_a_name_stays_a_name(name):
    ffmpeg(f"-f lavfi -i {STROBE.format(1)} plain.mp4")
    Path("plain.mp4").rename(name)
    assert rules(check(name)[1]) == ["flash"]
    seenby("simulate", f"--output={name}.mkv", "--", name).check_returncode()
    assert sorted(os.listdir()) == sorted([name, f"{name}.mkv"])


def test_what_is_no_video_says_so():
    ffmpeg("-f lavfi -i sine=d=1 sound.mp4")
    Path("empty.mp4").touch()
    Path("text.mkv").write_text("not a video")
    Path("notes.txt").write_text("not a video\n" * 900)
    causes = ["there is no video", "the file is empty", "no video that ffmpeg", "notes.txt"]
    status, result = check("sound.mp4", "empty.mp4", "text.mkv", "notes.txt")
    assert status == 2 and result["clips"] == []
    assert all(any(cause in said for said in result["unreadable"]) for cause in causes), result


def test_a_missing_ffmpeg_says_how_to_install_it():
    ffmpeg(f"-f lavfi -i {STROBE.format(1)} a.mp4")
    done = seenby("check", "a.mp4", env={"PATH": ""})
    assert done.returncode == 2 and "apt install ffmpeg" in done.stderr


@pytest.mark.parametrize("words", [["check", "--report", "r.html"], ["simulate", "-o", "b.mp4"]])
def test_ctrl_c_leaves_no_ffmpeg_and_no_file(words):
    ffmpeg("-f lavfi -i testsrc2=s=640x360:d=1 -preset ultrafast second.mp4")
    ffmpeg("-stream_loop 600 -i second.mp4 -c copy a.mp4")
    with subprocess.Popen([BINARY, *words, "a.mp4"]) as running:
        children = []
        while len(children) < (2 if words[0] == "simulate" else 1) and running.poll() is None:
            time.sleep(0.5)
            tasks = Path(f"/proc/{running.pid}/task").glob("*/children")
            children = [child for task in tasks for child in task.read_text().split()]
        running.send_signal(signal.SIGINT)
        assert running.wait(10) == 130
    assert not any(Path(f"/proc/{child}").exists() for child in children)
    assert sorted(os.listdir()) == ["a.mp4", "second.mp4"]
