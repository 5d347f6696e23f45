grep -qx done result.txt
test -f backups/recipes.txt
