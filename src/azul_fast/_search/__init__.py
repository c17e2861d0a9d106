"""The core's solver, rollouts and guided search."""
