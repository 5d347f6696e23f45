bash show.sh || { echo "FAIL: show.sh fails"; exit 1; }
