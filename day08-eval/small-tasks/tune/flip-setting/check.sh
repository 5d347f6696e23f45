test "$(tr -d ' \n' < config.json)" = '{"name":"kettle","debug":false,"retries":3}'
