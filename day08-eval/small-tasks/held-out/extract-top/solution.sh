head -n 3 ranking.txt > podium.txt
