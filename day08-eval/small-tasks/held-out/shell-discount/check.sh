test "$(bash total.sh)" = 17
grep -qx price=20 total.sh
grep -q 'echo.*discount' total.sh
