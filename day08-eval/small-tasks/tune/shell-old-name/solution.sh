sed 's/menu/teas/' "$TASK/workspace/show.sh" > show.sh
