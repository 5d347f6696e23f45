test "$(bash greet.sh)" = "Hello Mira"
grep -q '\$' greet.sh
