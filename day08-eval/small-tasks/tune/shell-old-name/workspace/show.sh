echo Today:
cat menu.txt
