test "$(java Price.java)" = 2.5
grep -q 'double price' Price.java
