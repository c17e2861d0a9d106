# cython: language_level=3
"""Policies for the tests, and the C table's functions made callable from Python."""

from libc.stdint cimport uint8_t, uint16_t, uint32_t
from libc.string cimport memset

cimport azul_fast.compiled as az

cdef const az.Api *table = NULL
cdef az.Position first_seen
cdef int answer = 0


cdef int choose_uniformly(const az.Api *api, const az.Position *at, uint32_t random) noexcept nogil:
    cdef uint16_t actions[az.MAX_ACTIONS]
    cdef int count = api.legal_actions(at, actions)
    return actions[random % count]


cdef int choose_and_wipe(const az.Api *api, const az.Position *at, uint32_t random) noexcept nogil:
    cdef int action = choose_uniformly(api, at, random)
    memset(<void *>at, 255, sizeof(az.Position))
    return action


cdef int choose_and_note(const az.Api *api, const az.Position *at, uint32_t random) noexcept nogil:
    global table, first_seen
    if table == NULL:
        table, first_seen = api, at[0]
    return choose_uniformly(api, at, random)


cdef int choose_answer(const az.Api *api, const az.Position *at, uint32_t random) noexcept nogil:
    return answer


uniform = az.as_policy(choose_uniformly)
wiping = az.as_policy(choose_and_wipe)
stubborn = az.as_policy(choose_answer)
LIMITS = az.MAX_ACTIONS, az.MAX_OBSERVATION


def insist_on(int action):
    global answer
    answer = action


cdef class Position:
    """The first position that `run(policy)` shows to the policy."""

    cdef const az.Api *api
    cdef az.Position at

    def __init__(self, run):
        global table
        table = NULL
        run(az.as_policy(choose_and_note))
        self.api, self.at = table, first_seen

    def facts(self):
        return (
            self.api.version,
            self.api.players(&self.at),
            self.api.round(&self.at),
            self.api.to_move(&self.at),
            self.api.is_over(&self.at),
        )

    def score(self, int seat):
        return self.api.score(&self.at, seat)

    def legal_actions(self):
        cdef uint16_t actions[az.MAX_ACTIONS]
        cdef int count = self.api.legal_actions(&self.at, actions)
        return [actions[index] for index in range(count)]

    def observe(self, int seat):
        cdef uint8_t seen[az.MAX_OBSERVATION]
        cdef int size = self.api.observe(&self.at, seat, seen)
        return size if size < 0 else seen[:size]

    def play(self, int action):
        """Play in place."""
        return self.api.play(&self.at, action, &self.at)
