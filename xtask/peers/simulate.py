"""Prints the milliseconds that daltonlens takes from in.png to out.png, once it is imported."""

import statistics
import time

import numpy as np
from daltonlens import simulate
from PIL import Image


def once() -> float:
    start = time.perf_counter()
    pixels = np.asarray(Image.open("in.png").convert("RGB"))
    seen = simulate.Simulator_Machado2009().simulate_cvd(pixels, simulate.Deficiency.DEUTAN, 1.0)
    Image.fromarray(seen).save("out.png")
    return (time.perf_counter() - start) * 1e3


if __name__ == "__main__":
    print(statistics.median(once() for _ in range(3)))
