sed s/Monday/Friday/ "$TASK/workspace/letter.txt" > letter.txt
