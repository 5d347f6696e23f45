sed -i 's/printline/println/' Greet.java
