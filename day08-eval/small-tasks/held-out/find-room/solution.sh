echo 31 > room.txt
