#!/usr/bin/env python3
"""Checks the input on standard input. It exits 42 if that is valid, and 43 if not.

The layout is exact: single spaces, no leading zeros, and LF at the end of every line.
"""

import re
import sys

ACCEPT = 42
REJECT = 43
NUMBER = re.compile(rb"0|[1-9][0-9]{0,19}")

lines_read = 0


def require(condition, reason):
    if not condition:
        print(reason, file=sys.stderr)
        sys.exit(REJECT)


def read_line(ranges):
    """Reads a line that has one number for each (lowest, highest), and returns the numbers."""
    global lines_read
    lines_read += 1
    place = f"line {lines_read}"
    line = sys.stdin.buffer.readline()
    require(line.endswith(b"\n"), f"{place} is missing, or has no line end")
    words = line[:-1].split(b" ")
    require(len(words) == len(ranges), f"{place} must have {len(ranges)} numbers, one space apart")
    numbers = []
    for word, (lowest, highest) in zip(words, ranges):
        require(NUMBER.fullmatch(word), f"{place}: {word[:30]} is not a plain number")
        number = int(word)
        require(lowest <= number <= highest, f"{place}: {number} must be {lowest} to {highest}")
        numbers.append(number)
    return numbers


# RULES

require(sys.stdin.buffer.read(1) == b"", f"the input must end after line {lines_read}")
sys.exit(ACCEPT)
