"""The C library as it is installed, from a CMake project outside the checkout."""

import re
import shutil

import pytest

from conftest import ROOT, xtask


@pytest.fixture(scope="module")
def built(bench):
    bench.run(*xtask("pack", "c", "--profile", "dev", "--to", "installed"))
    (bench.folder / "installed").rename(bench.folder / "moved")
    shutil.copytree(ROOT / "adapters/c/tests", bench.folder / "project")
    bench.run("cmake", "-S", "project", "-B", "build", f"-DCMAKE_PREFIX_PATH={bench.folder}/moved")
    bench.run("cmake", "--build", "build")


@pytest.mark.parametrize("linking", ["static", "shared"])
def test_the_interface_is_right_and_clean_under_valgrind(bench, built, linking):
    valgrind = ["valgrind", "--quiet", "--leak-check=full", "--error-exitcode=1"]
    assert bench.run(*valgrind, f"build/{linking}") == "0 failures\n"


def test_every_function_is_exported_and_tested(bench, built):
    def functions(text):
        return set(re.findall(r"\bseenby_\w+(?=\(|$)", text, re.MULTILINE))

    header = re.sub(r"//.*", "", (bench.folder / "moved/include/seenby.h").read_text())
    exported = bench.run("nm", "--dynamic", "--defined-only", "moved/lib/libseenby_c.so")
    tested = functions((bench.folder / "project/interface.c").read_text())
    assert functions(header) == functions(exported) == tested
    assert "Bitstream" in (bench.folder / "moved/share/doc/seenby-c/NOTICES.txt").read_text()


def test_the_manuals_program_builds_and_runs(bench, built):
    manual = (ROOT / "adapters/c/README.md").read_text()
    folder = bench.folder / "manual"
    folder.mkdir()
    for language, name in [("cmake", "CMakeLists.txt"), ("c", "main.c")]:
        (folder / name).write_text(re.search(f"```{language}\n(.*?)```", manual, re.DOTALL)[1])
    bench.run("cmake", "-S", folder, "-B", folder, f"-DCMAKE_PREFIX_PATH={bench.folder}/moved")
    bench.run("cmake", "--build", folder)
    assert bench.run(folder / "game") == "jump is down\n"
