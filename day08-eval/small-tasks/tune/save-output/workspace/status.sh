echo "kettles: $((6 * 7))"
