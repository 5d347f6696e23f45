test "$(cat conf/site.yaml)" = "$(printf 'title: Green tea garden\nlanguage: de\ncomments: enabled')"
