test "$(wc -w < owner.txt)" -eq 1 || { echo "FAIL: owner.txt does not hold exactly one word"; exit 1; }
