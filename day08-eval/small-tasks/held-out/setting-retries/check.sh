test "$(tr -d ' \n' < config/client.toml)" = 'name="till"retries=5delay=2'
