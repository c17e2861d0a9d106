# Policies that run inside azul-fast's core, at native speed. docs/compiled-policies.md has the guide.
#
# Nothing is linked: the core hands the table to every call. Later versions only add members at
# its end and raise `version`, so a compiled policy keeps working.

from cpython.pycapsule cimport PyCapsule_New
from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t

# Room for what `legal_actions` and `observe` write, in any edition.
cdef enum:
    MAX_ACTIONS = 1024
    MAX_OBSERVATION = 8192

# A value with a private layout. Declare one to receive the result of `play`.
ctypedef struct Position:
    uint64_t _opaque[256]

ctypedef struct Api:
    uint32_t version
    int (*players)(const Position *position) noexcept nogil
    int (*round)(const Position *position) noexcept nogil
    # -1 while a deal is awaited and at the end.
    int (*to_move)(const Position *position) noexcept nogil
    int (*is_over)(const Position *position) noexcept nogil
    # -1 for a seat that does not exist.
    int (*score)(const Position *position, int seat) noexcept nogil
    # Writes them in ascending order, and returns how many.
    int (*legal_actions)(const Position *position, uint16_t *out) noexcept nogil
    # Writes what `azul_fast.observe` gives, and returns its size; -1 for no such seat.
    int (*observe)(const Position *position, int seat, uint8_t *out) noexcept nogil
    # Writes the position after a move, and returns 0; -1 for an illegal one.
    int (*play)(const Position *position, int action, Position *out) noexcept nogil

# Returns a legal action. `random` is 32 fresh bits. Several threads may call it at once.
ctypedef int (*Policy)(const Api *api, const Position *position, uint32_t random) noexcept nogil


cdef inline object as_policy(Policy function):
    """The object to pass as `policy=`."""
    return PyCapsule_New(<void *>function, b"azul_fast.policy/1", NULL)
