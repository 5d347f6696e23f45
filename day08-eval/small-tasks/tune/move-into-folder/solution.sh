mkdir archive
mv report.txt archive
