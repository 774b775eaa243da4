<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.guesswork</groupId>
    <artifactId>guesswork-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>guesswork-benchmarks</artifactId>
  <name>Guesswork benchmarks</name>
  <description>Measures speed and memory as ratios within one run.</description>

  <dependencies>
    <dependency>
      <groupId>dev.guesswork</groupId>
      <artifactId>guesswork-core</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <!-- The baseline is the plain search that core's tests use as their oracle. -->
              <compileSourceRoots>
                <root>${project.basedir}/src/main/java</root>
                <root>${project.basedir}/../core/src/test/java/dev/guesswork/plain</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
