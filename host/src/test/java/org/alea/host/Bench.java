package org.alea.host;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.alea.api.Data;
import org.alea.api.Options;
import org.alea.host.methods.Resumption;
import org.alea.host.model.ModelRequest;
import org.alea.host.run.FitRequest;
import org.alea.host.run.Fitting;
import org.alea.host.run.Installation;
import org.alea.host.run.Outcome;
import org.alea.host.run.RunFolder;
import org.alea.host.run.Session;
import org.alea.host.sampling.SampleMethod;
import org.alea.work.Cancellation;
import org.alea.work.Console;
import org.junit.jupiter.api.function.Executable;

/** A host with {@link Bell} and {@link Walk}, which keeps its messages. */
public final class Bench implements Console {
  public final Bell bell = new Bell();
  public final List<String> messages = new CopyOnWriteArrayList<>();
  public final List<Path> data = new ArrayList<>();
  public final Installation installation = Installation.open(List.of(), 0, messages::add);
  private Cancellation cancellation = new Cancellation();

  public Bench() {
    installation.install(bell);
    installation.install(new Walk());
  }

  /** Options from words such as {@code "draws=10 thin=2"}. */
  public static Options options(String words) {
    Options options = Options.none();
    for (String word : words.isEmpty() ? new String[0] : words.split(" ", -1)) {
      options = options.with(word.split("=", 2)[0], word.split("=", 2)[1]);
    }
    return options;
  }

  /** A CSV file's lines, but for the times. */
  public static List<String> untimed(Path file) throws IOException {
    return Files.readAllLines(file).stream().filter(line -> !line.contains(" seconds (")).toList();
  }

  /** Asserts that something throws, and says all these things. */
  public static void assertFails(Class<? extends Throwable> type, Executable call, String... says) {
    String message = assertThrows(type, call).getMessage();
    for (String words : says) {
      assertTrue(message.contains(words), () -> "'" + words + "' is not in: " + message);
    }
  }

  public Session session() {
    cancellation = new Cancellation();
    return installation.begin(this, cancellation);
  }

  /** Interrupts the next command at the nth evaluation that {@link Walk} makes. */
  public void interruptAt(int n) {
    AtomicInteger count = new AtomicInteger();
    bell.observer =
        _ -> {
          if (isInWalk() && count.incrementAndGet() == n) {
            cancellation.request();
          }
        };
  }

  /** Whether the sampler is evaluating, and not the host in its search for starts and modes. */
  public static boolean isInWalk() {
    return StackWalker.getInstance()
        .walk(all -> all.anyMatch(frame -> frame.getClassName().startsWith(Walk.class.getName())));
  }

  public Outcome sample(Path output, String words) {
    return sample(output, RunFolder.Mode.NEW, options(words));
  }

  public Outcome sample(Path output, RunFolder.Mode mode, Options given) {
    Options options = given.with("algorithm", "walk");
    ModelRequest model = new ModelRequest("java:bell", data, Data.empty(), List.of());
    try (Session session = session()) {
      FitRequest request =
          new FitRequest(new SampleMethod(), model, options, output, mode, null, "");
      return Fitting.run(request, session).outcome();
    }
  }

  public Outcome resume(Path folder, String changes) {
    try (Session session = session()) {
      return Fitting.run(Resumption.of(folder, options(changes), session), session).outcome();
    }
  }

  @Override
  public void note(String text) {
    messages.add(text);
  }

  @Override
  public void warning(String text) {
    messages.add("warning: " + text);
  }
}
