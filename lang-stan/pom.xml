<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.alea</groupId>
    <artifactId>alea</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>lang-stan</artifactId>

  <properties>
    <alea.fixtures>package</alea.fixtures>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.vavr</groupId>
      <artifactId>vavr</artifactId>
    </dependency>
    <dependency>
      <groupId>org.alea</groupId>
      <artifactId>ad-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.alea</groupId>
      <artifactId>functions</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.alea</groupId>
      <artifactId>distributions</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.alea</groupId>
      <artifactId>formats</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.alea</groupId>
      <artifactId>distributions</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
