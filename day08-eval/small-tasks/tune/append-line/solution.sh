echo oolong >> teas.txt
