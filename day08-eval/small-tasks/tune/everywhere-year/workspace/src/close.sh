# Copyright 2025
echo closed
