grep -q Leaf about.md || { echo "FAIL: about.md does not say Leaf"; exit 1; }
