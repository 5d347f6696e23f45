# Prints one month of sales.
for day in $(seq 1 28); do
  for tea in assam sencha oolong rooibos; do echo "$1 $day: sold $((day * 7 % 23)) bags of $tea"; done
done
