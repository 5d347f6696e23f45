test ! -e cache/first.bin || { echo "FAIL: cache/first.bin is still there"; exit 1; }
