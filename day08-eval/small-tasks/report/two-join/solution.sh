cat part1.txt part2.txt > book.txt
rm part1.txt part2.txt
