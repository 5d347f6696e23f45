test "$(cat conf/output.conf)" = "$(sed 's/debug/info/' "$TASK/workspace/conf/output.conf")"
diff -r conf/db.conf "$TASK/workspace/conf/db.conf"
diff -r conf/web.conf "$TASK/workspace/conf/web.conf"
