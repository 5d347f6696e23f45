grep -l ginger recipes/* > answer.txt
