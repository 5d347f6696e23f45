test "$(cat about.md)" = "$(printf 'About Leaf\nLeaf opened in May.')"
test "$(cat visit.md)" = "$(printf 'Visit Leaf today.')"
test "$(cat history.txt)" = "$(printf 'Once Kettle')"
