"""What users keep in files: records, typed logs and weights."""
