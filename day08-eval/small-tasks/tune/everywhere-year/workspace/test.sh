if grep -rn 2025 src; then echo "FAIL: the old year is still there"; exit 1; fi
