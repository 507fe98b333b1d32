<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.alea</groupId>
    <artifactId>alea</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>math</artifactId>

  <properties>
    <ejml.version>0.46.1</ejml.version>
    <!-- EJML is not a bundle, so under OSGi it comes from inside this JAR, for ad-core too. -->
    <alea.bundle>
      -includeresource: ejml-core-*.jar;lib:=true, ejml-ddense-*.jar;lib:=true, \
        ejml-dsparse-*.jar;lib:=true
      shared-libraries: org.ejml.*;x-internal:=true;version=${ejml.version}
      Import-Package: org.apache.commons.math3.*
    </alea.bundle>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-math3</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ejml</groupId>
      <artifactId>ejml-ddense</artifactId>
      <version>${ejml.version}</version>
    </dependency>
    <dependency>
      <groupId>org.ejml</groupId>
      <artifactId>ejml-dsparse</artifactId>
      <version>${ejml.version}</version>
    </dependency>
  </dependencies>
</project>
