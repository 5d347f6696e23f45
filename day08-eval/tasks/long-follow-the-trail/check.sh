test "$(tr -d '[:space:]' < password.txt)" = 'kettle-25'
