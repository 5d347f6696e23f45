echo "Not boiling yet. Run me again."
