test ! -e old-drafts || { echo "FAIL: old-drafts is still there"; exit 1; }
