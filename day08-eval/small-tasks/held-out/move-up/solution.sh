mv drafts/guide.txt .
