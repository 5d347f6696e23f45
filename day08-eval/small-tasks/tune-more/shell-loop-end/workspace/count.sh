for i in $(seq 1 4); do
  echo "$i"
done
