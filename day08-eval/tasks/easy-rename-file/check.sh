test ! -e draft.txt
cmp final.txt "$TASK/workspace/draft.txt"
