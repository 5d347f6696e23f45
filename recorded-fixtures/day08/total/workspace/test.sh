total=$(sh total.sh 3)
[ "$total" = 14 ] || { echo "FAIL: 3 bags should cost 14, not $total"; exit 1; }
echo PASS
