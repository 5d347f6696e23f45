test ! -e report.txt
diff archive/report.txt "$TASK/workspace/report.txt"
