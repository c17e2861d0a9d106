"""A policy with the C signature of `compiled.pxd`, made by ctypes so that no compiler is needed."""

import ctypes as c

_NAME = b"azul_fast.policy/1"


class _Api(c.Structure):
    _fields_ = (
        ("version", c.c_uint32),
        ("earlier_functions", c.c_void_p * 5),
        ("legal_actions", c.CFUNCTYPE(c.c_int, c.c_void_p, c.c_void_p)),
    )


@c.CFUNCTYPE(c.c_int, c.POINTER(_Api), c.c_void_p, c.c_uint32)
def _choose(api, position, random):
    actions = (c.c_uint16 * 1024)()
    return actions[random % api.contents.legal_actions(position, actions)]


_new_capsule = c.PYFUNCTYPE(c.py_object, c.c_void_p, c.c_char_p, c.c_void_p)(
    ("PyCapsule_New", c.pythonapi)
)
policy = _new_capsule(c.cast(_choose, c.c_void_p), _NAME, None)
