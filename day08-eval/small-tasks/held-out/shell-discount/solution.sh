sed -i 's/price + discount/price - discount/' total.sh
