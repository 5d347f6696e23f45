sed 's/a - b/a + b/' "$TASK/workspace/Calc.java" > Calc.java
