"""What any module may use: errors, checks, limits, files and child processes."""
