if grep -rn debug conf; then echo "FAIL: debugging is still on"; exit 1; fi
