test "$(cat errors.txt)" = "$(printf 'ERROR no water\nERROR till jammed')"
diff -r shop.log "$TASK/workspace/shop.log"
