grep -q 'static int add(int a, int b)' Calc.java
grep -Eq 'return (a ?\+ ?b|b ?\+ ?a);' Calc.java
