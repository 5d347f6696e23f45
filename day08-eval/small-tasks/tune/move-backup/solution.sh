cp -r conf conf-backup
