bash list.sh || { echo "FAIL: list.sh fails"; exit 1; }
