test "$(cat members.txt)" = "$(printf 'Ada\nBo\nHana')"
test -f hana.todo
test -z "$(cat hana.todo)"
