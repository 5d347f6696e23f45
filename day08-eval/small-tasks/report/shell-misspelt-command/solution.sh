sed 's/ecoh/echo/' "$TASK/workspace/hello.sh" > hello.sh
