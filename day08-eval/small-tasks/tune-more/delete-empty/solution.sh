find inbox -type f -empty -delete
