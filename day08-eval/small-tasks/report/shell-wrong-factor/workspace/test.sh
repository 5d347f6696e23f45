got=$(bash double.sh 4)
test "$got" = '8' || { echo "FAIL: bash double.sh 4 printed '$got', not '8'"; exit 1; }
