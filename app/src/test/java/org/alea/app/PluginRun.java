package org.alea.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Arrays;
import org.alea.host.run.Installation;
import org.alea.work.Cancellation;

/** What a command gave. */
record PluginRun(int status, String out, String err) {
  static PluginRun of(Object... args) {
    return on(null, args);
  }

  /** Runs a command as a request to a host that stays up. */
  static PluginRun on(Installation host, Object... args) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    Streams streams =
        new Streams(
            InputStream.nullInputStream(),
            new PrintStream(out, true, UTF_8),
            new PrintStream(err, true, UTF_8),
            false);
    int status =
        new Dispatcher(streams, new Cancellation(), host)
            .run(Arrays.stream(args).map(Object::toString).toList());
    return new PluginRun(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Runs a process that prints little to its end. */
  static PluginRun ofProcess(ProcessBuilder builder) throws IOException, InterruptedException {
    Process process = builder.start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new PluginRun(process.waitFor(), out, err);
  }

  PluginRun succeeded() {
    assertEquals(0, status, out + err);
    return this;
  }
}
