sed '/^#/d' "$TASK/workspace/hosts.txt" > hosts.txt
