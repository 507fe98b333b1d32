package org.alea.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.alea.formats.Json;
import org.alea.work.Document;

/** A running {@code alea serve}, as its client sees it. */
final class Served implements AutoCloseable {
  private final Process process;
  private final Writer requests;
  private final BufferedReader answers;

  Served(Path directory, Object... flags) throws IOException {
    process =
        Workspace.java(Main.class, Workspace.join(new Object[] {"serve"}, flags))
            .directory(directory.toFile())
            .redirectError(directory.resolve("serve.log").toFile())
            .start();
    requests = process.outputWriter(UTF_8);
    answers = process.inputReader(UTF_8);
  }

  void send(String line) throws IOException {
    requests.append(line).append('\n').flush();
  }

  void send(Object id, String command) throws IOException {
    send(Json.line(Map.of("id", id, "args", List.of(command.split("\\s+")))));
  }

  Document next() throws IOException {
    return Workspace.json(answers.readLine());
  }

  PluginRun run(String command) throws IOException {
    send(0, command);
    Document answer = next();
    return new PluginRun(
        (int) answer.get("exit").number(),
        answer.get("output").text(),
        answer.get("messages").text());
  }

  /** Ends the input, and gives the exit status. Answers that are due can still be read. */
  int end() throws IOException, InterruptedException {
    requests.close();
    return process.waitFor();
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
