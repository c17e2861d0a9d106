"""Work on a Dask cluster. Dask is imported only once a scheduler is named."""
