test "$(ls inbox | tr '\n' ' ')" = 'four.txt two.txt '
