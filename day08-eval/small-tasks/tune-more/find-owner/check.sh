test "$(tr -d ' \n' < owner.txt)" = 'Ivan'
