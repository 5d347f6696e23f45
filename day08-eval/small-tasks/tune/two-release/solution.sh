echo 3.1 > VERSION
echo '3.1 released' >> CHANGES
