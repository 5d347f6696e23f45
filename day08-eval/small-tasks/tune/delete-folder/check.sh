test ! -e old-drafts
diff -r final.txt "$TASK/workspace/final.txt"
