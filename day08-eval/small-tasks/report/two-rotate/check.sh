diff till.log.1 "$TASK/workspace/till.log"
test -e till.log
test -z "$(cat till.log)"
