grep -qx '\(.*/\)\?src/pour.sh' todo.txt
test "$(grep -c . todo.txt)" -eq 1
