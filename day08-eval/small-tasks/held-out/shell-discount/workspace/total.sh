price=20
discount=3
echo $((price + discount))
