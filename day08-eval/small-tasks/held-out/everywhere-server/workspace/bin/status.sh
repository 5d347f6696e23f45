server=alpha
echo "$server is up"
