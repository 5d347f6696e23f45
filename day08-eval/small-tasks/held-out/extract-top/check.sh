test "$(cat podium.txt)" = "$(printf 'sencha\nassam\nchai')"
test "$(cat ranking.txt)" = "$(printf 'sencha\nassam\nchai\nmint\nrooibos')"
