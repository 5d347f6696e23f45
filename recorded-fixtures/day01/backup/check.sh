cmp -s menu.txt backup/menu.txt || { echo 'There is no copy at backup/menu.txt.'; exit 1; }
