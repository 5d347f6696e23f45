sed 's/2.0.1/2.1.0/' "$TASK/workspace/project.xml" > project.xml
