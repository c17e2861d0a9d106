"""Filling the templates of pages."""

import jinja2

from .._base.version import __version__

_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader(__package__),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)


def rendered(template: str, **values: object) -> bytes:
    """The page, in ASCII."""
    page = _TEMPLATES.get_template(template).render(version=__version__, **values)
    return page.encode("ascii", "xmlcharrefreplace")
