for day in monday tuesday; do
  test ! -e $day.log
  diff logs/$day.log "$TASK/workspace/$day.log"
done
diff -r menu.txt "$TASK/workspace/menu.txt"
