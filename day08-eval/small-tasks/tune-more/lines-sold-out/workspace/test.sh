! grep -q rooibos menu.txt || { echo "FAIL: menu.txt still has rooibos"; exit 1; }
