test ! -e guide.text
diff guide.md "$TASK/workspace/guide.text"
