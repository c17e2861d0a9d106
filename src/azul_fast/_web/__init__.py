"""The browser board: a page in ``static``, and the server that answers it."""
