# Prints the log of one till.
for sale in $(seq 1 170); do echo "till $1, sale $sale: paid, receipt printed"; done
if [ "$1" = 3 ]; then echo "till 3: FAULT, the printer is jammed"; fi
