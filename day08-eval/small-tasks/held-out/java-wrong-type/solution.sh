sed -i 's/int price/double price/' Price.java
