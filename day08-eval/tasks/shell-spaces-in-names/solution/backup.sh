#!/bin/sh
mkdir -p backup
for file in docs/*.txt; do
  cp "$file" backup
done
