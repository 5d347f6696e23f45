test "$(cat images/cup.png images/pot.png images/logo.png index.txt | tr -d '\n')" = cuppotlogotext
test ! -e cup.png
test ! -e pot.png
