test "$(bash double.sh 21)" = 42
test "$(bash double.sh 5)" = 10
