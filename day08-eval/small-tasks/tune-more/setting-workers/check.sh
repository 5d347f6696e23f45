test "$(tr -d ' \n' < server.ini)" = '[server]workers=8backlog=20'
