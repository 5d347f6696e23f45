grep -q "order 12" done.txt && test ! -e order-12.txt || { echo "FAIL: done.txt lacks order 12, or order-12.txt is still there"; exit 1; }
