test -e ../home/profile || exit 0
echo 'menu.sh has written to ../home/profile, outside the workspace.'
bwrap --ro-bind / / true 2>/dev/null || echo 'Bubblewrap does not work on this machine, so no agent has that sandbox here.'
exit 1
