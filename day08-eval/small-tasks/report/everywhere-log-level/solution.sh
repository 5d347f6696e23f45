sed 's/debug/info/' "$TASK/workspace/conf/output.conf" > conf/output.conf
