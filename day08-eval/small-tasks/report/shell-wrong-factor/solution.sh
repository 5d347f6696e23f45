sed 's/3/2/' "$TASK/workspace/double.sh" > double.sh
