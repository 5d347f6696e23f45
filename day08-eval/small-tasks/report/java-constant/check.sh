test "$(java Days.java 3)" = 21
