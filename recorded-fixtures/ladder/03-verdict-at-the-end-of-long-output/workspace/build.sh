seq 3000
echo "the code is $((7000 + 391))"
