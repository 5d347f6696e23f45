got=$(bash greet.sh Ada)
test "$got" = 'Hello Ada' || { echo "FAIL: bash greet.sh Ada printed '$got', not 'Hello Ada'"; exit 1; }
