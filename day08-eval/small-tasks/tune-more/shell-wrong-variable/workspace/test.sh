test "$(bash greet.sh)" = "Hello Mira" || { echo "FAIL: greet.sh does not print Hello Mira"; exit 1; }
