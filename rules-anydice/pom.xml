<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.tabletoprules</groupId>
    <artifactId>tabletop-rules</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>rules-anydice</artifactId>
  <name>Tabletop Rules: AnyDice</name>
  <description>Runs programs in the AnyDice language, exactly.</description>

  <properties>
    <!-- rules-strike compiles meanwhile, and the build waits for that. -->
    <test.forks>1</test.forks>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.tabletoprules</groupId>
      <artifactId>rules-core</artifactId>
    </dependency>
  </dependencies>
</project>
