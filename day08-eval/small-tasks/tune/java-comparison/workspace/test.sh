got=$(java Max.java 2 5)
test "$got" = '5' || { echo "FAIL: java Max.java 2 5 printed '$got', not '5'"; exit 1; }
