#!/bin/sh
mkdir -p backup
for file in $(ls docs/*.txt); do
  cp $file backup
done
