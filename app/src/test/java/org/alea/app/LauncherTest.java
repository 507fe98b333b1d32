package org.alea.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The script that the checkout, the archive and compiled programs all start the JVM with. */
class LauncherTest {
  @TempDir private Path runtime;

  /** What the JVM says of its own settings, with nothing of Alea to run. */
  private List<String> settings(Map<String, String> environment) throws Exception {
    Files.createSymbolicLink(runtime.resolve("jdk"), Path.of(System.getProperty("java.home")));
    Files.writeString(
        runtime.resolve("jvm.options"), "-XshowSettings:properties -XX:+PrintCommandLineFlags");
    ProcessBuilder shell =
        new ProcessBuilder(
            "bash",
            "-euc",
            "source ../scripts/launch; ALEA_JAVA_OPTS+=' --version'; launch \"$0\" --",
            runtime.toString());
    shell.environment().keySet().retainAll(List.of("PATH"));
    shell.environment().putAll(environment);
    PluginRun run = PluginRun.ofProcess(shell).succeeded();
    return (run.out() + run.err()).lines().map(String::strip).toList();
  }

  @Test
  void fileNamesAreUtf8ThoughALocaleIsNotInstalled() throws Exception {
    List<String> settings = settings(Map.of("LANG", "C.UTF-8", "LC_TIME", "xx_XX.UTF-8"));
    assertTrue(settings.contains("sun.jnu.encoding = UTF-8"), settings.toString());
  }

  @Test
  void quotedOptionsReachTheJvmAndWinOverItsDefaults() throws Exception {
    List<String> settings =
        settings(
            Map.of(
                "JAVA_TOOL_OPTIONS", "-Da=\"two words\" -XX:MaxRAMPercentage=10",
                "JDK_JAVA_OPTIONS", "-Db='two words' -XX:+UseParallelGC",
                "_JAVA_OPTIONS", "\"-Dc=two words\"",
                "ALEA_JAVA_OPTS", "-Xss1m\n-Dd=\"two words\""));
    assertEquals(4, settings.stream().filter(line -> line.matches("[a-d] = two words")).count());
    assertTrue(settings.getFirst().contains("MaxRAMPercentage=10.0"), settings.getFirst());
  }
}
