# Compiles the project and runs its test.
javac -J-XX:TieredStopAtLevel=1 -d out src/*/*.java test/*/*.java && java -cp out release.VersionTest
