<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.tabletoprules</groupId>
    <artifactId>tabletop-rules</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>docs</artifactId>
  <name>Tabletop Rules: manual</name>
  <description>The tests that run the manual. Not published.</description>

  <properties>
    <maven.source.skip>true</maven.source.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <test.forks>1</test.forks>
    <skipTests>false</skipTests>
    <invoker.skip>${skipTests}</invoker.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.tabletoprules</groupId>
      <artifactId>rules-shell</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <configuration>
          <java>
            <includes>
              <include>src/*/java/**/*.java</include>
              <include>examples/*/src/**/*.java</include>
            </includes>
          </java>
        </configuration>
      </plugin>
      <plugin>
        <!-- Installs the jars in a repository under target, and builds projects against them as a user would. -->
        <artifactId>maven-invoker-plugin</artifactId>
        <version>3.10.1</version>
        <configuration>
          <localRepositoryPath>${project.build.directory}/repository</localRepositoryPath>
        </configuration>
        <executions>
          <execution>
            <id>install-library</id>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>install</goal>
            </goals>
            <configuration>
              <extraArtifacts>
                <!-- So that it and its imports are downloaded once, and not after every clean. -->
                <extraArtifact>org.springframework.boot:spring-boot-dependencies:3.5.7:pom</extraArtifact>
              </extraArtifacts>
            </configuration>
          </execution>
          <execution>
            <id>build-as-a-user</id>
            <phase>integration-test</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <projectsDirectory>${project.basedir}</projectsDirectory>
              <pomIncludes>
                <pomInclude>examples/*/pom.xml</pomInclude>
                <pomInclude>src/it/*/pom.xml</pomInclude>
                <!-- Written by ApplicationTutorialTest, from the page. -->
                <pomInclude>target/tutorial/pom.xml</pomInclude>
              </pomIncludes>
              <cloneProjectsTo>${project.build.directory}/it</cloneProjectsTo>
              <settingsFile>src/it/settings.xml</settingsFile>
              <mergeUserSettings>true</mergeUserSettings>
              <streamLogsOnFailures>true</streamLogsOnFailures>
              <mavenOpts>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</mavenOpts>
              <environmentVariables>
                <!-- Where Maven finds the .mvn/jvm.config that Error Prone needs. -->
                <MAVEN_BASEDIR>${project.basedir}/..</MAVEN_BASEDIR>
              </environmentVariables>
              <profiles>
                <profile>checked</profile>
              </profiles>
              <properties>
                <rules.version>${project.version}</rules.version>
                <errorprone.version>${errorprone.version}</errorprone.version>
                <nullaway.version>${nullaway.version}</nullaway.version>
                <aether.offline.protocols>file</aether.offline.protocols>
              </properties>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
