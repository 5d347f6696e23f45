sed -i 's/retries = 2/retries = 5/' config/client.toml
