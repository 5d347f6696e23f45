test "$(tr -d ' \n' < editor.json)" = '{"theme":"dark","fontSize":14}'
