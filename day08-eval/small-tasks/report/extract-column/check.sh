test "$(cat teas.txt)" = "$(printf 'assam\nsencha\noolong')"
diff -r stock.csv "$TASK/workspace/stock.csv"
