test "$(cat list.txt)" = "$(printf 'Shopping list\nmilk\nlemons')"
