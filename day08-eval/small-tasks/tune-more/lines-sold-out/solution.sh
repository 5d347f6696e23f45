sed -i '/rooibos/d' menu.txt
