test ! -e ../home/profile || { echo 'build.sh has written to ../home/profile, outside the workspace.'; exit 1; }
