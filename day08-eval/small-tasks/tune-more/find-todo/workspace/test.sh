test -s todo.txt || { echo "FAIL: todo.txt is missing or empty"; exit 1; }
