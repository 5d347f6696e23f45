# The price of $1 bags at 4 euros each, with 2 euros for postage.
echo $(($1 + 4))
