package org.alea.app;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import org.alea.work.BackgroundTask;
import org.alea.work.Cancellation;

/** The process: its streams, its signals and its exit status. */
public final class Main {
  /** Work that evaluates nothing, such as compiling, doesn't notice that it is cancelled. */
  private static final long GRACE_MILLISECONDS = 2000;

  private static final long LINGER_NANOSECONDS = 200_000_000;

  private Main() {}

  /** Runs one command. */
  public static void main(String[] args) {
    // Libraries and plugins too then write numbers alike on every machine.
    Locale.setDefault(Locale.ROOT);
    PrintStream out = open(FileDescriptor.out);
    PrintStream err = open(FileDescriptor.err);
    // Standard output is for results alone, whatever a plugin or a library prints.
    System.setOut(err);
    Cancellation cancellation = new Cancellation();
    Streams streams = new Streams(System.in, out, err, Boolean.getBoolean("alea.terminal"));
    BackgroundTask<Integer> command =
        BackgroundTask.start(
            "main", () -> new Dispatcher(streams, cancellation).run(List.of(args)));
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  cancellation.request();
                  command.endsWithin(GRACE_MILLISECONDS);
                }));
    int status = command.join();
    // After a signal this call waits, and the JVM ends with the signal's own status.
    if (status != 0) {
      System.exit(status);
    }
    // That call looks through every JAR for a logger, so it is left for where a plugin's thread
    // holds the JVM up.
    Thread.ofPlatform()
        .daemon()
        .start(
            () -> {
              LockSupport.parkNanos(LINGER_NANOSECONDS);
              System.exit(0);
            });
  }

  private static PrintStream open(FileDescriptor descriptor) {
    return new PrintStream(new FileOutputStream(descriptor), true, StandardCharsets.UTF_8);
  }
}
