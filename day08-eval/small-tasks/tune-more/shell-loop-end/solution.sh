sed -i 's/1 4/1 6/' count.sh
