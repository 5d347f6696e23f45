test "$(sh bin/upload.sh; sh bin/status.sh)" = "$(printf 'Uploading to beta\nbeta is up')"
