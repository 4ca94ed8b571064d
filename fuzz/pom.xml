<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.tabletoprules</groupId>
    <artifactId>tabletop-rules</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>fuzz</artifactId>
  <name>Tabletop Rules: fuzzing</name>
  <description>Jazzer targets for all that reads text; see docs/contributing/testing.md. Not published.</description>

  <properties>
    <maven.test.skip>true</maven.test.skip>
    <maven.source.skip>true</maven.source.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.tabletoprules</groupId>
      <artifactId>rules-json</artifactId>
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
      <artifactId>rules-anydice</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>fuzz</id>
      <dependencies>
        <!-- The targets take plain bytes, so other builds do not need it. -->
        <dependency>
          <groupId>com.code-intelligence</groupId>
          <artifactId>jazzer</artifactId>
          <version>0.24.0</version>
          <scope>runtime</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <executions>
              <execution>
                <phase>compile</phase>
                <goals>
                  <goal>build-classpath</goal>
                </goals>
                <configuration>
                  <includeScope>runtime</includeScope>
                  <outputFile>${project.build.directory}/classpath</outputFile>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
