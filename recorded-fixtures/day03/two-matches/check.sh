test "$(grep -c Assam menu.txt)" = 2 || { echo 'menu.txt says:'; cat menu.txt; exit 1; }
