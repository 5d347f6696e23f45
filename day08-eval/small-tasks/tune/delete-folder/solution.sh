rm -r old-drafts
