<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.tabletoprules</groupId>
    <artifactId>tabletop-rules</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>benchmarks</artifactId>
  <name>Tabletop Rules: benchmarks</name>
  <description>Measures the library and its peers; see docs/reference/performance.md. Not published.</description>

  <properties>
    <jmh.version>1.37</jmh.version>
    <maven.test.skip>true</maven.test.skip>
    <maven.source.skip>true</maven.source.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.tabletoprules</groupId>
      <artifactId>rules-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.tabletoprules</groupId>
      <artifactId>rules-l5k-style</artifactId>
    </dependency>
    <dependency>
      <groupId>org.tabletoprules</groupId>
      <artifactId>rules-strike</artifactId>
    </dependency>
    <dependency>
      <groupId>org.tabletoprules</groupId>
      <artifactId>rules-anydice</artifactId>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.diceroll</groupId>
      <artifactId>dice-parser</artifactId>
      <version>0.3.0</version>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>benchmarks</id>
      <build>
        <!-- Apart from builds that do not generate JMH's harness. -->
        <directory>${project.basedir}/target/jmh</directory>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>org.openjdk.jmh</groupId>
                  <artifactId>jmh-generator-annprocess</artifactId>
                  <version>${jmh.version}</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
          </plugin>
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
