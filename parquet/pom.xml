<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.alea</groupId>
    <artifactId>alea</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>parquet</artifactId>

  <properties>
    <!-- Hardwood and Arrow are not bundles, so under OSGi they come from inside this JAR. -->
    <alea.bundle>
      -includeresource: hardwood-core-*.jar;lib:=true, arrow-format-*.jar;lib:=true, \
        flatbuffers-java-*.jar;lib:=true
      Import-Package: org.alea.*, com.github.luben.zstd;resolution:=optional, \
        org.xerial.snappy;resolution:=optional, jdk.jfr;resolution:=optional
    </alea.bundle>
    <alea.test.flags>--enable-native-access=ALL-UNNAMED</alea.test.flags>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.alea</groupId>
      <artifactId>formats</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.hardwood</groupId>
      <artifactId>hardwood-core</artifactId>
      <version>1.0.1.Final</version>
    </dependency>
    <!-- Reads the Arrow schema that pandas, Polars and R put in the footer. -->
    <dependency>
      <groupId>org.apache.arrow</groupId>
      <artifactId>arrow-format</artifactId>
      <version>19.0.0</version>
    </dependency>
    <!-- Hardwood leaves the choice of codecs to us. -->
    <dependency>
      <groupId>org.xerial.snappy</groupId>
      <artifactId>snappy-java</artifactId>
      <version>1.1.10.8</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.github.luben</groupId>
      <artifactId>zstd-jni</artifactId>
      <version>1.5.7-7</version>
    </dependency>
  </dependencies>
</project>
