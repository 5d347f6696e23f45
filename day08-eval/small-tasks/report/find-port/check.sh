test "$(tr -d ' ' < port.txt)" = 7420
