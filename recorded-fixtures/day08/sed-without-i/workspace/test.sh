grep -q "at 8" hours.txt && echo ok && exit
echo "FAIL: ./hours.txt still has 9."
exit 1
