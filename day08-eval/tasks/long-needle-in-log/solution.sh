request=$(awk '/status=500/ { print $1 }' big.log)
sed -n "s/^$request started for //p" big.log > customer.txt
