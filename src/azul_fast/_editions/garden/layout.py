"""Where a garden's spaces lie, and what its patterns are called.

A spot is a column and a row from the fountain. Neighbors in a row are two columns apart, and each
row is shifted by one from the last.
"""

Spot = tuple[int, int]

# A center, and then directions 1 to 6, clockwise from the right.
DIRECTIONS: list[Spot] = [(0, 0), (2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1)]
ORNAMENTS: dict[Spot, str] = {
    (3, -1): "statue",
    (3, 1): "bench",
    (0, 2): "statue",
    (-3, 1): "bench",
    (-3, -1): "statue",
    (0, -2): "bench",
}
SLOTS = ["fountain", *(f"slot {number}" for number in range(1, 7))]  # as zones, from slot 0
PATTERNS = {"tree": 1, "bird": 2, "butterflies": 3, "flower": 4, "sprig": 5, "bells": 6}


def spot_of(slot: int, direction: int) -> Spot:
    (slot_x, slot_y), (x, y) = DIRECTIONS[slot], DIRECTIONS[direction]
    return 3 * slot_x + x, 3 * slot_y + y


def is_expansion(item: str) -> bool:
    return item.endswith("X")
