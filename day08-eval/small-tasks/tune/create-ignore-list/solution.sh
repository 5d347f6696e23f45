printf 'build\ncache\n' > ignore.txt
