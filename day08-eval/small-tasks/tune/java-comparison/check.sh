test "$(java Max.java 9 4)" = 9
test "$(java Max.java 1 3)" = 3
