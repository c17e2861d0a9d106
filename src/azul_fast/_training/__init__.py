"""Training by self-play. Only ``models`` and ``fit`` import PyTorch, and ``plot`` Matplotlib."""
