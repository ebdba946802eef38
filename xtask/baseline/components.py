"""Writes masks, and times OpenCV and kornia-rs on one thread, with the mask already in memory.

components.py mask KIND SEED          writes a PGM to standard output
components.py count 4|8 MASK.pgm      prints the milliseconds of OpenCV's quickest way, the number
                                      of components and the size of the largest, a line each
components.py opencv|kornia 4|8 MASK.pgm
                                      prints the milliseconds to label it, and the labels' checksum
"""

import os
import sys
import time

import cv2
import numpy as np

SIDE = 4096


def stats(image, neighbours):
    count, _, table, _ = cv2.connectedComponentsWithStats(image, connectivity=neighbours)
    return count - 1, int(table[1:, cv2.CC_STAT_AREA].max())


def bincount(image, neighbours):
    count, labels = cv2.connectedComponents(image, connectivity=neighbours)
    return count - 1, int(np.bincount(labels.ravel())[1:].max())


def histogram(image, neighbours):
    count, labels = cv2.connectedComponents(image, connectivity=neighbours)
    labels = labels.astype(np.uint16 if count < 1 << 16 else np.float32)
    return count - 1, int(cv2.calcHist([labels], [0], None, [count], [0, count]).ravel()[1:].max())


def opencv_labels(image, neighbours):
    return cv2.connectedComponents(image, connectivity=neighbours)[1]


def best_time(ways, image, neighbours):
    """Tries each way twice. Returns the least milliseconds, and the last answer."""
    times = []
    for way in ways * 2:
        answer = None
        start = time.perf_counter()
        answer = way(image, neighbours)
        times.append((time.perf_counter() - start) * 1e3)
    return min(times), answer


def checksum(labels):
    """The sum of label * (index + 1)^2, modulo 2^64, as labels/src/main.rs has it."""
    places = np.arange(1, labels.size + 1, dtype=np.uint64)
    return int((labels.ravel().astype(np.uint64) * places * places).sum())


def write_mask(kind, seed):
    random = np.random.default_rng(seed)
    if kind == "squares":
        mask = (random.random((SIDE // 16, SIDE // 16)) < 0.5).repeat(16, 0).repeat(16, 1)
    else:
        mask = random.random((SIDE, SIDE)) < float(kind)
    pixels = mask.astype(np.uint8) * 255
    sys.stdout.buffer.write(b"P5\n%d %d\n255\n" % (SIDE, SIDE) + pixels.tobytes())


def measure(task, neighbours, path):
    cv2.setNumThreads(1)
    image = np.fromfile(path, np.uint8)[-SIDE * SIDE :].reshape(SIDE, SIDE).copy()
    if task == "count":
        millis, (count, largest) = best_time([stats, bincount, histogram], image, neighbours)
        print(f"{millis}\n{count}\n{largest}")
    elif task == "opencv":
        millis, _ = best_time([opencv_labels], image, neighbours)
        # With 8 neighbours the default algorithm, which is timed, numbers two rows at a time.
        # This one numbers in reading order.
        _, labels = cv2.connectedComponentsWithAlgorithm(image, neighbours, cv2.CV_32S, cv2.CCL_SAUF)
        print(f"{millis}\n{checksum(labels)}")
    else:
        os.environ["RAYON_NUM_THREADS"] = "1"
        from kornia_rs.imgproc import connected_components

        millis, (_, labels) = best_time([connected_components], image[:, :, None], neighbours)
        print(f"{millis}\n{checksum(labels)}")


if sys.argv[1] == "mask":
    write_mask(sys.argv[2], int(sys.argv[3]))
else:
    measure(sys.argv[1], int(sys.argv[2]), sys.argv[3])
