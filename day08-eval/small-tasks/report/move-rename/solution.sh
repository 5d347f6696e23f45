mv guide.text guide.md
