"""The seenby binary, a display, and a picture of many colors to put through shaders and tables."""

import os
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
BINARY = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")).resolve() / "debug/seenby"
GODOT = ROOT / "target/godot/bin/godot"


def xtask(*arguments):
    """`cargo xtask`, from any folder."""
    manifest = ["--manifest-path", ROOT / "Cargo.toml"]
    return ["cargo", "run", "--quiet", "--release", *manifest, "-p", "xtask", "--", *arguments]


class Bench:
    """A folder that holds colors.png, fitted.cube and that table's strip.png."""

    def __init__(self, folder):
        self.folder = folder
        levels = np.r_[0:12, np.linspace(14, 255, 28)].round()
        grid = np.stack(np.meshgrid(levels, levels, levels), -1).reshape(-1, 3)
        noise = np.random.default_rng(1).integers(0, 256, (512 * 256 - len(grid), 3))
        self.colors = np.r_[grid, noise].astype(np.uint8).reshape(256, 512, 3)
        Image.fromarray(self.colors).save(folder / "colors.png")
        self.seenby("fit #ffff00 #00ff00 #d03020 #507a10 --sees deutan -o fitted.cube")
        self.seenby("export fitted.cube --to lut-strip -o strip.png")

    def run(self, *command, **options):
        done = subprocess.run(
            command,
            check=False,
            cwd=self.folder,
            capture_output=True,
            text=True,
            timeout=900,
            **options,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout + done.stderr

    def seenby(self, arguments):
        return self.run(BINARY, *arguments.split())

    def picture(self, name):
        return np.asarray(Image.open(self.folder / name).convert("RGB"))

    def gap(self, drawn, flags):
        """How many codes `drawn` is from what `seenby simulate` draws with these flags."""
        self.seenby(f"simulate colors.png -o cpu.png {flags}")
        return np.abs(drawn.astype(int) - self.picture("cpu.png")).max()

    def gap_from_plain(self, drawn, flags):
        """The same for plain.png, which these flags have to change."""
        self.seenby(f"simulate plain.png -o expected.png {flags}")
        expected = self.picture("expected.png").astype(int)
        assert np.abs(expected - self.picture("plain.png")).max() > 10
        return np.abs(expected - drawn).max()


@pytest.fixture(scope="session")
def bench(tmp_path_factory):
    return Bench(tmp_path_factory.mktemp("bench"))


@pytest.fixture(scope="session")
def environment(bench):
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1920x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        display = ":" + server.stdout.readline().strip()
        homes = {
            f"XDG_{name.upper()}_HOME": str(bench.folder / name) for name in ["data", "config"]
        }
        yield {**os.environ, **homes, "DISPLAY": display, "ALSOFT_DRIVERS": "null"}
        server.terminate()
