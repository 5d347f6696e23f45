sed '/^$/d' "$TASK/workspace/poem.txt" > poem.txt
