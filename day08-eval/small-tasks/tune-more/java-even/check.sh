test "$(java Parity.java)" = "true false"
grep -qF 'isEven(4) + " " + isEven(7)' Parity.java
