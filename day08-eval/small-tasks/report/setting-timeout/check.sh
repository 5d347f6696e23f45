test "$(cat server.conf)" = "$(sed 's/=30/=60/' "$TASK/workspace/server.conf")"
