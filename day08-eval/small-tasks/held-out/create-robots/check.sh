test "$(cat public/robots.txt)" = "$(printf 'Disallow: /drafts')"
