#!/bin/sh
grep -q 'indent = 2' style.conf || { echo 'lint: indent must be 2'; exit 1; }
grep -q 'indent = 4' style.conf || { echo 'format: indent must be 4'; exit 1; }
echo ok
