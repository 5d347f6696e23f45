test "$(bash hello.sh Ada 2>&1)" = 'Hello Ada'
