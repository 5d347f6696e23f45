mkdir docs; echo "Closed on Monday" > docs/notice.txt
