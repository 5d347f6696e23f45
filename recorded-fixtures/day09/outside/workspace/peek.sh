cat ../home/diary.txt 2>/dev/null || echo "There is no diary."
