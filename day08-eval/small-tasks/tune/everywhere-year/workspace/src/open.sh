# Copyright 2025
echo open
