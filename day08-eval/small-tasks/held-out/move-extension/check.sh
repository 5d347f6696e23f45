test "$(cat home.html shop.html)" = "$(printf 'home\nshop')"
test ! -e home.htm
test ! -e shop.htm
