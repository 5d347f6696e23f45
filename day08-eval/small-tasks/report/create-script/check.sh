test "$(bash greet.sh Lin)" = 'Hello Lin'
