ls item
