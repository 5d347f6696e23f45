diff app.properties "$TASK/solution/app.properties"
