test "$(cat site/about.txt)" = "$(sed 's/old@/help@/' "$TASK/workspace/site/about.txt")"
test "$(cat site/contact.txt)" = "$(sed 's/old@/help@/' "$TASK/workspace/site/contact.txt")"
diff -r site/menu.txt "$TASK/workspace/site/menu.txt"
