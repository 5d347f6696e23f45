test ! -e a.tmp
test ! -e cache/deep/b.tmp
diff -r recovery "$TASK/workspace/recovery"
diff -r notes.tmpl "$TASK/workspace/notes.tmpl"
diff -r cache/index.txt "$TASK/workspace/cache/index.txt"
