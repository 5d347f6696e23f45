printf '%s\n' small medium large > sizes.txt
