<?xml version="1.0" encoding="UTF-8"?>
<!--
  Derives from module-info.java what the class path and OSGi need: the service files, and the
  bundle's name and exports. Providers must be written with their full names.
  A module that embeds a library for others too lists its packages in "shared-libraries".
-->
<project name="module-declaration">
  <loadfile property="declaration" srcFile="src/main/java/module-info.java" encoding="UTF-8">
    <filterchain>
      <stripjavacomments/>
      <tokenfilter>
        <filetokenizer/>
        <replaceregex pattern="\s+" replace=" " flags="g"/>
      </tokenfilter>
    </filterchain>
  </loadfile>

  <loadresource property="module">
    <propertyresource name="declaration"/>
    <filterchain>
      <replaceregex pattern=".*\bmodule (\S+) \{.*" replace="\1"/>
    </filterchain>
  </loadresource>

  <loadresource property="exports">
    <propertyresource name="declaration"/>
    <filterchain>
      <replaceregex pattern="\bexports ([\w.]+) to [^;]*;" replace="[\1;x-internal:=true]" flags="g"/>
      <replaceregex pattern="\bexports ([\w.]+);" replace="[\1]" flags="g"/>
      <replaceregex pattern="[^\[]*\[([^\]]*)\]" replace="\1," flags="g"/>
      <replaceregex pattern="(^|,)[^,\]]* .*" replace="\1!*"/>
    </filterchain>
  </loadresource>

  <echo file="target/module.bnd">Bundle-SymbolicName: ${module}
-exportcontents: ${def;shared-libraries}, ${exports}
</echo>

  <property name="services" location="target/classes/META-INF/services"/>
  <delete dir="${services}" quiet="true"/>

  <macrodef name="service">
    <attribute name="package"/>
    <attribute name="type"/>
    <sequential>
      <copy todir="${services}">
        <mergemapper to="@{package}.@{type}"/>
        <fileset file="src/main/java/module-info.java">
          <containsregexp expression="^\s*provides (@{package}\.)?@{type}\b"/>
        </fileset>
        <filterchain>
          <stripjavacomments/>
          <tokenfilter>
            <filetokenizer/>
            <replaceregex pattern=".*\bprovides\s+\S*\b@{type}\s+with\s+([^;]*;).*" replace="\1" flags="s"/>
            <replaceregex pattern="[,;]\s*" replace="${line.separator}" flags="g"/>
          </tokenfilter>
        </filterchain>
      </copy>
    </sequential>
  </macrodef>
  <service package="org.alea.api" type="Plugin"/>
  <service package="org.alea.host.run" type="Method"/>
</project>
