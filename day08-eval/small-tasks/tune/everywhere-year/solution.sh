sed 's/2025/2026/' "$TASK/workspace/src/open.sh" > src/open.sh
sed 's/2025/2026/' "$TASK/workspace/src/close.sh" > src/close.sh
