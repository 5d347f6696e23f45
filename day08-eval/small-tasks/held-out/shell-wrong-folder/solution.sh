sed -i 's/item/items/' list.sh
