# cython: language_level=3, cdivision=True
"""The policy of first_bot.py, for the original game, compiled. Build it with `cythonize -i`."""

from libc.stdint cimport uint8_t, uint16_t, uint32_t

from azul_fast.compiled cimport MAX_ACTIONS, MAX_OBSERVATION, Api, Position, as_policy

cdef enum:
    FIRST_WALL_MOVE = 300  # below it, an action is source * 30 + color * 6 + line
    FLOOR = 5


cdef int worth(int action, const uint8_t *sources, const uint8_t *lines) noexcept nogil:
    cdef int tiles = sources[action // 6]
    cdef int color = action // 6 % 5, line = action % 6
    cdef int room = 0 if line == FLOOR else line + 1 - lines[line * 5 + color]
    cdef int placed = min(tiles, room)
    return placed - 2 * (tiles - placed) + (2 if 0 < room == placed else 0)


cdef int tidy(const Api *api, const Position *position, uint32_t random) noexcept nogil:
    cdef uint16_t actions[MAX_ACTIONS]
    cdef int count = api.legal_actions(position, actions)
    if actions[0] >= FIRST_WALL_MOVE:
        return actions[random % count]

    # An observation starts with the center and the factories. The mover's pattern lines are at
    # ObservationLayout(rules).slices["lines"].start, which is 22 + 14 * players.
    cdef uint8_t seen[MAX_OBSERVATION]
    api.observe(position, api.to_move(position), seen)
    cdef const uint8_t *lines = seen + 22 + 14 * api.players(position)

    cdef int index, value, best = 0, best_value = -1000
    for index in range(count):
        value = worth(actions[index], seen, lines)
        if value > best_value:
            best, best_value = actions[index], value
    return best


policy = as_policy(tidy)
