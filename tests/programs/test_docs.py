"""Every command in the manual, run as it is written, and every link in it."""

import os
import re
import shlex
import shutil
import subprocess

import pytest

from conftest import BINARY, ROOT, xtask

PAGES = [
    *ROOT.glob("*.md"),
    *ROOT.glob("docs/*.md"),
    *ROOT.glob("adapters/*/README.md"),
    ROOT / "crates/seenby/assets/unity/README.md",
]
BLOCK = re.compile(r"```(\w*)[^\n]*\n(.*?)```", re.DOTALL)


def commands(page):
    blocks = [text for language, text in BLOCK.findall(page.read_text()) if language == "sh"]
    return [line.split("  #")[0].strip() for line in "".join(blocks).splitlines() if line]


def mentions(page, program):
    return re.findall(f"`({program} [^`]*)`", BLOCK.sub("", page.read_text()))


@pytest.fixture(scope="module")
def game(bench):
    """The files that the manual's reader is taken to have."""
    folder = bench.folder / "game"
    shutil.copytree(ROOT / "examples", folder / "examples")
    shutil.copytree(ROOT / "examples/lantern", folder / "design", ignore=lambda *_: ["shots"])
    shutil.copytree(ROOT / "examples/lantern/shots", folder / "shots")
    for name in ["screenshots", "frames"]:
        (folder / name).mkdir()
    for name in ["shot.png", "screenshots/a.png"]:
        shutil.copy(ROOT / "crates/seenby/assets/demo.png", folder / name)
    for clip in ["play.mp4", "play.mkv", "frames/%d.png"]:
        bench.run("ffmpeg", "-loop", "1", "-i", folder / "shot.png", "-t", "0.4", folder / clip)
    (folder / "teams.gpl").write_text("GIMP Palette\n255 255 0 foe\n0 255 0 ally\n")
    (folder / "seenby.toml").write_text('paths = ["screenshots"]')
    shutil.copy(bench.folder / "fitted.cube", folder)
    return folder


def run(line, folder, environment):
    """A path into the repository is meant from there. Exit status 1 is a finding."""
    if line.startswith("cargo ") or "adapters/" in line:
        line = line.replace("-- demo", "-- demo --report demo.html")
        line, folder = re.sub(r"(--report )|~/", rf"\1{folder}/", line), ROOT
    options = {"cwd": folder, "env": environment, "text": True, "stdout": subprocess.PIPE}
    if line == "seenby view":
        with subprocess.Popen(line.split(), **options) as viewer:
            said = viewer.stdout.readline()
            viewer.terminate()
        assert "http://127.0.0.1:" in said
        return
    done = subprocess.run(line, shell=True, check=False, stderr=subprocess.PIPE, **options)
    may_find = line.startswith(("seenby check", "seenby fit"))
    assert done.returncode in [0, int(may_find)], f"{line}\n{done.stdout}{done.stderr}"


@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)], ids=lambda p: p.name)
def test_a_pages_commands_run_in_order(page, game, tmp_path, environment):
    folder = shutil.copytree(game, tmp_path / "game")
    environment = {
        **environment,
        "PATH": f"{BINARY.parent}{os.pathsep}{os.environ['PATH']}",
        "BROWSER": "true",
    }
    # Optimizing would take minutes, and show nothing more.
    building = {
        **environment,
        "CARGO_TARGET_DIR": str(BINARY.parents[1] / "manual"),
        "CARGO_INSTALL_ROOT": str(tmp_path),
        "CARGO_PROFILE_RELEASE_OPT_LEVEL": "0",
        "CARGO_PROFILE_RELEASE_LTO": "off",
    }
    for line in commands(page):
        if line == "cargo test":
            assert line in (ROOT / ".ci/run").read_text().splitlines()
        else:
            run(line, folder, building if line.startswith("cargo ") else environment)


def test_commands_that_prose_mentions_have_those_words_and_flags(bench):
    for program, start in [("seenby", [BINARY]), ("cargo xtask", xtask())]:
        for line in {line for page in PAGES for line in mentions(page, program)}:
            command, *rest = shlex.split(line.removeprefix(program).replace("\\|", " "))
            manual = bench.run(*start, command, "--help")
            is_named = re.compile(r"--\w.*" if program == "seenby" else r"--\w.*|[a-z]+").fullmatch
            assert all(word in manual for word in filter(is_named, rest)), line


def test_every_link_leads_to_a_file_and_a_heading():
    for page in PAGES:
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / file if file else page
            assert target.exists(), f"{page}: {file}"
            if anchor:
                titles = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
                anchors = [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles]
                assert anchor in anchors, f"{page}: {file}#{anchor}"


def test_the_page_of_rules_has_each_of_seenbys_own(bench):
    own = set(re.findall(r"^[a-z-]+", bench.seenby("explain"), re.MULTILINE))
    listed = re.findall(r"^\| `([a-z-]+)`", (ROOT / "docs/rules.md").read_text(), re.MULTILINE)
    assert own == set(listed)
