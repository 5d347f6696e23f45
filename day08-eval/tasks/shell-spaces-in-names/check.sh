rm -rf backup
echo new > 'docs/two  words.txt'
echo no > docs/picture.png
bash backup.sh
cmp 'docs/two  words.txt' 'backup/two  words.txt'
cmp docs/prices.txt backup/prices.txt
test ! -e backup/picture.png
