test "$(cat pages/home.txt)" = "$(printf 'Call 555-0199 to order.')"
test "$(cat pages/help.txt)" = "$(printf 'Help: 555-0199')"
test "$(cat pages/teas.txt)" = "$(printf 'Assam and Sencha')"
