package org.alea.app;

import static org.alea.app.Workspace.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.alea.work.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The host as a process that stays up. */
@Timeout(300)
class ServeTest {
  /** A model whose loading waits until a file exists. */
  private static final String GATED =
      """
      public class Gated implements ModelProvider {
        public String name() { return "gated"; }
        public Model load(Data data, CompileSettings settings) {
          System.out.println("a plugin's own chatter");
          while (!new java.io.File("open").exists()) {
            java.util.concurrent.locks.LockSupport.parkNanos(1_000_000);
          }
          return new Standard();
        }
      }
      """;

  @TempDir private Path folder;

  @Test
  void requestsOverlapAndSeeThePluginFolderAsItIs() throws Exception {
    Path plugins = Files.createDirectory(folder.resolve("plugins"));
    OutsideJar jar = OutsideJar.compile(folder, OutsideJar.STANDARD_NORMAL, GATED);
    try (Served served = new Served(folder, "--plugins", "plugins")) {
      assertRefused(served.run("log-density java:standard"), 2, "'standard'");
      Path file = jar.write(plugins.resolve("models.jar"));
      served.run("log-density java:standard --plugins " + plugins).succeeded();
      assertRefused(served.run("plugins --plugins " + folder), 2, "give that to 'serve' itself");
      Files.delete(file);
      assertRefused(served.run("log-density java:standard"), 2, "'standard'");

      jar.write(file);
      served.send("slow", "log-density java:gated");
      for (String malformed : List.of("{\"id\": 1", "{\"args\": \"plugins\"}", "[]")) {
        served.send(malformed);
        assertEquals(2, served.next().get("exit").number());
      }
      served.run("sample java:standard --output fit").succeeded();

      Files.createFile(folder.resolve("open"));
      assertEquals(0, served.end());
      Document last = served.next();
      assertEquals("slow", last.get("id").text());
      assertEquals(0, last.get("exit").number());
    }
  }
}
