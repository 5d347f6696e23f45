got=$(java Hello.java Ada)
test "$got" = 'Hello Ada' || { echo "FAIL: java Hello.java Ada printed '$got', not 'Hello Ada'"; exit 1; }
