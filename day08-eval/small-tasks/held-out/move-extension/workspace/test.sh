test -f home.html || { echo "FAIL: home.html is missing"; exit 1; }
