got=$(java Days.java 1)
test "$got" = '7' || { echo "FAIL: java Days.java 1 printed '$got', not '7'"; exit 1; }
