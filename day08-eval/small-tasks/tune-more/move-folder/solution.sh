mv tmp-notes notes
