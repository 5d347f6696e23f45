sed 's/old@/help@/' "$TASK/workspace/site/about.txt" > site/about.txt
sed 's/old@/help@/' "$TASK/workspace/site/contact.txt" > site/contact.txt
