sed -i 's/== 1/== 0/' Parity.java
