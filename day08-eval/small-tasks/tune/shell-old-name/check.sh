test ! -e menu.txt
echo sencha > teas.txt
test "$(bash show.sh)" = "$(printf 'Today:\nsencha')"
