sed -i 's/workers = 2/workers = 8/' server.ini
