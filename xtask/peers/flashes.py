"""Times iris-pse-detection's analysis of each frame, and a whole `seenby check`. Unix only."""

import contextlib
import io
import resource
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import cv2
from iris_pse_detection import Configuration, VideoAnalyser


def iris_milliseconds(video: Path) -> float:
    """On one thread and without decoding, as seenby's figure is."""
    analyser, times = VideoAnalyser(Configuration()), []
    analyse = analyser._analyse_frame

    def timed(*arguments: Any) -> None:
        cv2.setNumThreads(1)
        start = time.perf_counter()
        analyse(*arguments)
        times.append(time.perf_counter() - start)

    analyser._analyse_frame = timed
    with contextlib.chdir(video.parent), contextlib.redirect_stdout(io.StringIO()):
        analyser.analyse_video(str(video))
    return 1e3 * sum(times) / len(times)


def main(seenby: str, short: Path, long: Path, worst: float, seconds: float) -> None:
    start = time.perf_counter()
    done = subprocess.run([seenby, "check", long], stdout=subprocess.DEVNULL, check=False)
    took = time.perf_counter() - start
    if done.returncode not in (0, 1):
        sys.exit("seenby could not check the video")
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    print(f"seenby check: {took:.1f} s for {seconds:.0f} s of 1080p60 H.264, {peak:.0f} MB at most")
    iris = iris_milliseconds(short)
    print(f"iris-pse-detection: {iris:.0f} ms a frame, {iris / worst:.0f} times seenby's worst")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]), *map(float, sys.argv[4:6]))
