package org.alea.app;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import org.alea.formats.Json;
import org.alea.host.run.Installation;
import org.alea.work.BackgroundTask;
import org.alea.work.Cancellation;
import org.alea.work.Console;
import org.alea.work.Document;
import org.alea.work.Failure;
import org.jspecify.annotations.Nullable;

/** Answers requests, several at once, until its input ends and every one has its answer. */
final class Server {
  /** Later requests wait their turn, so that a flood of them can't use up the memory. */
  private static final int AT_ONCE = Math.max(16, 2 * Runtime.getRuntime().availableProcessors());

  private static final long WATCH_MILLISECONDS = 500;

  private final Installation installation;
  private final Streams streams;
  private final Console console;
  private final Cancellation cancellation;
  private final Semaphore places = new Semaphore(AT_ONCE, true);

  Server(Installation installation, Streams streams, Console console, Cancellation cancellation) {
    this.installation = installation;
    this.streams = streams;
    this.console = console;
    this.cancellation = cancellation;
  }

  void run() {
    BackgroundTask<Boolean> reading = BackgroundTask.start("requests", this::read);
    List<String> told = installation.refresh();
    try {
      while (!reading.endsWithin(WATCH_MILLISECONDS)) {
        cancellation.check();
        List<String> problems = installation.refresh();
        for (String problem : problems) {
          if (!told.contains(problem)) {
            console.warning(problem);
          }
        }
        told = problems;
      }
    } catch (CancellationException e) {
      awaitAnswers();
      throw e;
    }
    reading.join();
  }

  private boolean read() throws IOException {
    BufferedReader lines =
        new BufferedReader(new InputStreamReader(streams.in(), StandardCharsets.UTF_8));
    try {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        if (!line.isBlank()) {
          start(line);
        }
      }
    } finally {
      awaitAnswers();
    }
    return true;
  }

  private void awaitAnswers() {
    places.acquireUninterruptibly(AT_ONCE);
    places.release(AT_ONCE);
  }

  private void start(String line) {
    places.acquireUninterruptibly();
    BackgroundTask.start(
        "request",
        () -> {
          try {
            // One call, so that answers never interleave.
            streams.out().print(Json.line(answer(line)) + "\n");
            return true;
          } finally {
            places.release();
          }
        });
  }

  private Map<String, @Nullable Object> answer(String line) {
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    ByteArrayOutputStream messages = new ByteArrayOutputStream();
    Streams own = new Streams(InputStream.nullInputStream(), text(output), text(messages), false);
    Map<String, @Nullable Object> answer = new LinkedHashMap<>();
    answer.put("id", null);
    try {
      Document request = Document.of("the request", Json.readObject("the request", line));
      answer.put("id", request.get("id").tree());
      List<String> args = request.get("args").items().stream().map(Server::word).toList();
      answer.put("exit", new Dispatcher(own, cancellation, installation).run(args));
    } catch (RuntimeException e) {
      Failure failure = Failure.of(e);
      new StreamConsole(own, true).failure(failure);
      answer.put("exit", failure.status());
    }
    answer.put("output", output.toString(StandardCharsets.UTF_8));
    answer.put("messages", messages.toString(StandardCharsets.UTF_8));
    return answer;
  }

  private static String word(Document argument) {
    return argument.tree() instanceof Number number ? number.toString() : argument.text();
  }

  private static PrintStream text(ByteArrayOutputStream bytes) {
    return new PrintStream(bytes, true, StandardCharsets.UTF_8);
  }
}
