grep -q Hana members.txt && test -e hana.todo || { echo "FAIL: members.txt lacks Hana, or hana.todo is missing"; exit 1; }
