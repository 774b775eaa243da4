<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.guesswork</groupId>
    <artifactId>guesswork-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>guesswork-replay</artifactId>
  <name>Guesswork replay</name>
  <description>Replays a whole game from its settings and moves, for the page and for the API.</description>

  <dependencies>
    <dependency>
      <groupId>dev.guesswork</groupId>
      <artifactId>guesswork-core</artifactId>
    </dependency>
  </dependencies>
</project>
