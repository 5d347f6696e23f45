got=$(bash hello.sh)
test "$got" = 'Hello world' || { echo "FAIL: bash hello.sh printed '$got', not 'Hello world'"; exit 1; }
