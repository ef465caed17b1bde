"""Times `seenby check FOLDER` beside Pillow decoding the same files. Unix only."""

import resource
import statistics
import subprocess
import sys
import time
from pathlib import Path

from PIL import Image

ROUNDS = 5


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main(seenby: str, folder: Path) -> None:
    files = sorted(folder.glob("*.png"))
    rounds: list[tuple[float, float, float]] = []
    for _ in range(ROUNDS):
        cpu, wall = children_cpu(), time.perf_counter()
        done = subprocess.run([seenby, "check", folder], stdout=subprocess.DEVNULL, check=False)
        if done.returncode not in (0, 1):
            sys.exit("seenby could not check the folder")
        cpu, wall = children_cpu() - cpu, time.perf_counter() - wall
        start = time.process_time()
        for file in files:
            with Image.open(file) as image:
                image.load()
        rounds.append((cpu, wall, time.process_time() - start))
    cpu, wall, pillow = (statistics.median(column) * 1e3 / len(files) for column in zip(*rounds))
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    print(f"seenby check: {cpu:.1f} ms CPU and {wall:.1f} ms wall a frame, {peak:.0f} MB at most")
    print(f"Pillow, decoding only: {pillow:.1f} ms CPU a frame")
    print(f"vs Pillow: {cpu / pillow:.2f} times its CPU time")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
