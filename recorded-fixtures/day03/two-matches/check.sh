test $(grep -c Assam menu.txt) = 2
