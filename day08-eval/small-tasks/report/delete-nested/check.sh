test -z "$(find src -name '*.orig')"
diff -r src/till.txt "$TASK/workspace/src/till.txt"
diff -r src/shop/menu.txt "$TASK/workspace/src/shop/menu.txt"
