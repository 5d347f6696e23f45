test -f result-done
test -f backups/recipes.txt
