"""Read each format of file into a sheet."""
