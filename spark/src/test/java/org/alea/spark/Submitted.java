package org.alea.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.alea.formats.Json;
import org.alea.work.Document;
import org.apache.spark.launcher.JavaModuleOptions;

/** The JAR's {@code serve}, under spark-submit with two executor processes on the loopback. */
final class Submitted implements AutoCloseable {
  record Answer(int status, String output, String messages) {}

  private final Process driver;
  private final Writer requests;
  private final BufferedReader answers;
  private final Path log;

  Submitted(Path folder) throws IOException {
    Path home = sparkHome(folder.resolve("spark"));
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(JavaModuleOptions.defaultModuleOptionArray()));
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    command.addAll(List.of("-cp", home + "/jars/*", "org.apache.spark.deploy.SparkSubmit"));
    command.addAll(List.of("--master", "local-cluster[2,1,1024]"));
    for (String setting :
        List.of(
            "spark.ui.enabled=false",
            "spark.sql.shuffle.partitions=2",
            "spark.local.dir=" + folder.resolve("scratch"),
            "spark.executor.extraJavaOptions=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC")) {
      command.addAll(List.of("--conf", setting));
    }
    command.addAll(List.of(Path.of("target/alea-spark.jar").toAbsolutePath().toString(), "serve"));
    log = folder.resolve("driver.log");
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(folder.toFile()).redirectError(log.toFile());
    builder
        .environment()
        .putAll(
            Map.of(
                "SPARK_HOME", home.toString(),
                "SPARK_SCALA_VERSION", "2.13",
                "SPARK_LOCAL_IP", "127.0.0.1",
                "SPARK_LOCAL_HOSTNAME", "localhost",
                "JAVA_HOME", System.getProperty("java.home")));
    driver = builder.start();
    requests = driver.outputWriter(UTF_8);
    answers = driver.inputReader(UTF_8);
  }

  /** An installation of the libraries on the class path, with none of Alea's modules. */
  private static Path sparkHome(Path home) throws IOException {
    Path jars = Files.createDirectories(home.resolve("jars"));
    Files.writeString(home.resolve("RELEASE"), "");
    Path checkout = Path.of("..").toRealPath();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
      Path jar = Path.of(entry).toAbsolutePath();
      if (entry.endsWith(".jar") && !jar.startsWith(checkout) && !entry.contains("/org/alea/")) {
        // Two groups may use one file name.
        Files.copy(jar, jars.resolve(entry.hashCode() + "-" + jar.getFileName()));
      }
    }
    return home;
  }

  void send(String command) throws IOException {
    requests.append(Json.line(Map.of("id", 0, "args", List.of(command.split(" "))))).append('\n');
    requests.flush();
  }

  Answer next() throws IOException {
    String line = answers.readLine();
    assertNotNull(line, Files.readString(log));
    Document answer = Document.of("the answer", Json.readObject("the answer", line));
    return new Answer(
        (int) answer.get("exit").number(),
        answer.get("output").text(),
        answer.get("messages").text());
  }

  Answer run(String command) throws IOException {
    send(command);
    return next();
  }

  List<ProcessHandle> executors() {
    return driver.children().filter(p -> p.info().command().orElse("").endsWith("java")).toList();
  }

  @Override
  public void close() {
    List<ProcessHandle> executors = executors();
    driver.destroyForcibly().onExit().join();
    executors.forEach(ProcessHandle::destroyForcibly);
    executors.forEach(executor -> executor.onExit().join());
  }
}
