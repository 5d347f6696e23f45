test ! -e reports/2024-may.txt
test ! -e reports/2024-june.txt
test "$(cat reports/2025-may.txt reports/2025-june.txt)" = "$(printf 'c\nd')"
