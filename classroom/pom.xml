<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>tenday</groupId>
    <artifactId>course</artifactId>
    <version>1.0-SNAPSHOT</version>
  </parent>
  <artifactId>classroom</artifactId>

  <!-- No day is a dependency: they are run as processes, so this works with any number of them. -->
  <dependencies>
    <dependency>
      <groupId>io.github.java-diff-utils</groupId>
      <artifactId>java-diff-utils</artifactId>
    </dependency>
  </dependencies>
</project>
