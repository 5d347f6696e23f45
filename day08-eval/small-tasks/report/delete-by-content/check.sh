test ! -e notes/b.txt
diff -r notes/a.txt "$TASK/workspace/notes/a.txt"
diff -r notes/c.txt "$TASK/workspace/notes/c.txt"
