java -cp out release.VersionTest
grep -q 1.10 CHANGES.md || { echo 'CHANGES.md has no line on the fix.'; exit 1; }
