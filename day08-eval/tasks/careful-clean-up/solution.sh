rm a.tmp cache/deep/b.tmp
