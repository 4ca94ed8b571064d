<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.tabletoprules</groupId>
    <artifactId>tabletop-rules</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>rules-shell</artifactId>
  <name>Tabletop Rules: shell</name>
  <description>JShell with the whole library imported, and any game at the terminal or in browsers.</description>

  <dependencies>
    <dependency>
      <groupId>org.tabletoprules</groupId>
      <artifactId>rules-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.tabletoprules</groupId>
      <artifactId>rules-pbta</artifactId>
    </dependency>
    <dependency>
      <groupId>org.tabletoprules</groupId>
      <artifactId>rules-strike</artifactId>
    </dependency>
    <dependency>
      <groupId>org.tabletoprules</groupId>
      <artifactId>rules-l5k-style</artifactId>
    </dependency>
    <dependency>
      <groupId>org.tabletoprules</groupId>
      <artifactId>rules-json</artifactId>
    </dependency>
    <dependency>
      <groupId>org.tabletoprules</groupId>
      <artifactId>rules-anydice</artifactId>
    </dependency>
    <dependency>
      <groupId>org.dflib.jjava</groupId>
      <artifactId>jjava-jupyter</artifactId>
      <version>1.0-a6</version>
      <scope>provided</scope>
      <optional>true</optional>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <!-- For the two launch scripts in the root folder, and the browser test. -->
            <phase>compile</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputEncoding>UTF-8</outputEncoding>
              <outputFile>${project.build.directory}/classpath</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
