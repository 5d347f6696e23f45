test "$(cat book.txt)" = "$(printf 'Chapter one\nChapter two')"
test ! -e part1.txt
test ! -e part2.txt
