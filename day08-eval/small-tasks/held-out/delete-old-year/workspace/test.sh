test ! -e reports/2024-may.txt || { echo "FAIL: reports/2024-may.txt is still there"; exit 1; }
