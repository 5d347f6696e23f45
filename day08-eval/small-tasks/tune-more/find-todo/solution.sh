grep -l TODO src/* > todo.txt
