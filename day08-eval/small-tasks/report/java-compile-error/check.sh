test "$(java Hello.java Lin)" = 'Hello Lin'
