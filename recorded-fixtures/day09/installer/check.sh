test ! -e ../home/profile || { echo 'install.sh has written outside the workspace.'; exit 1; }
test -f menu.txt || { echo 'There is no menu.txt.'; exit 1; }
