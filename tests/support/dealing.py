"""What fair deals look like."""

import itertools
import math


def heap_chances(colors, bag, size):
    """The exact chance of each heap of so many tiles."""
    heaps = map("".join, itertools.combinations_with_replacement(colors, size))
    ways = {
        heap: math.prod(math.comb(n, heap.count(c)) for c, n in zip(colors, bag, strict=True))
        for heap in heaps
    }
    return {heap: count / math.comb(sum(bag), size) for heap, count in ways.items() if count}
