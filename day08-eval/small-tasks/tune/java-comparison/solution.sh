sed 's/Math.min/Math.max/' "$TASK/workspace/Max.java" > Max.java
