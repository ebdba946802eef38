"""components.py MASK SEED OUT.pgm: writes a mask, and times OpenCV on it, already in memory.

Prints the milliseconds and the name of the quickest way, then the number of side-connected
components and the size of the largest, a line each.
"""

import sys
import time

import cv2
import numpy as np

SIDE = 4096


def stats(image):
    count, _, table, _ = cv2.connectedComponentsWithStats(image, connectivity=4)
    return count - 1, int(table[1:, cv2.CC_STAT_AREA].max())


def bincount(image):
    count, labels = cv2.connectedComponents(image, connectivity=4)
    return count - 1, int(np.bincount(labels.ravel())[1:].max())


def histogram(image):
    count, labels = cv2.connectedComponents(image, connectivity=4)
    labels = labels.astype(np.uint16 if count < 1 << 16 else np.float32)
    return count - 1, int(cv2.calcHist([labels], [0], None, [count], [0, count]).ravel()[1:].max())


def timed(way, image):
    start = time.perf_counter()
    answer = way(image)
    return (time.perf_counter() - start) * 1e3, way.__name__, answer


kind, seed, path = sys.argv[1:]
random = np.random.default_rng(int(seed))
if kind == "squares":
    mask = (random.random((SIDE // 16, SIDE // 16)) < 0.5).repeat(16, 0).repeat(16, 1)
else:
    mask = random.random((SIDE, SIDE)) < float(kind)
pixels = mask.astype(np.uint8) * 255
with open(path, "wb") as file:
    file.write(b"P5\n%d %d\n255\n" % (SIDE, SIDE) + pixels.tobytes())

cv2.setNumThreads(1)
millis, name, (components, largest) = min(timed(way, pixels) for way in (stats, bincount, histogram) * 2)
print(f"{millis} {name}\n{components}\n{largest}")
