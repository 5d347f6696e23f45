test "$(cat steps.txt)" = "$(printf 'Boil the water\nPour the water\nWait three minutes\nServe')"
