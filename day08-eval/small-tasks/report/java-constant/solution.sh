sed 's/8/7/' "$TASK/workspace/Days.java" > Days.java
