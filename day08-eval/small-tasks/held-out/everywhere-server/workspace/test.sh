grep -q beta bin/upload.sh || { echo "FAIL: bin/upload.sh does not say beta"; exit 1; }
