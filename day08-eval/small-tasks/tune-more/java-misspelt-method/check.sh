test "$(java Greet.java)" = "Good morning"
