echo 7420 > port.txt
