sed 's/printline/println/' "$TASK/workspace/Hello.java" > Hello.java
