test "$(bash count.sh | tr -d '\n')" = 123456
