test "$(cat guide.txt drafts/ideas.txt)" = "$(printf 'guide\nideas')"
test ! -e drafts/guide.txt
