test "$(cat hello.txt)" = 'Hello, tea'
