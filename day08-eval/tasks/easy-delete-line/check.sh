diff menu.txt "$TASK/solution/menu.txt"
