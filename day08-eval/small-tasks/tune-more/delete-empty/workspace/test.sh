test ! -e inbox/one.txt || { echo "FAIL: inbox/one.txt is empty, and is still there"; exit 1; }
