test "$(java Box.java)" = 15
grep -qF 'println(area(3, 5))' Box.java
