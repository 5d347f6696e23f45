<project>
  <name>shop</name>
  <version>2.0.1</version>
</project>
