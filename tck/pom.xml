<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.alea</groupId>
    <artifactId>alea</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>tck</artifactId>

  <properties>
    <!-- The checks run without JUnit, which only the contract classes need. -->
    <alea.bundle>Import-Package: org.alea.*, org.junit.*;resolution:=optional</alea.bundle>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.alea</groupId>
      <artifactId>api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-api</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
