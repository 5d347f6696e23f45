sed -i 's/width + height/width * height/' Box.java
