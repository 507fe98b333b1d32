package org.alea.app;

import java.nio.file.Path;
import java.util.List;
import org.alea.api.InferenceException;
import org.alea.api.InputException;
import org.alea.host.plugins.Versions;
import org.alea.host.run.Installation;
import org.alea.host.run.Session;
import org.alea.work.Cancellation;
import org.alea.work.Failure;
import org.jspecify.annotations.Nullable;

/** Runs one command line, and never throws. */
final class Dispatcher {
  private final Streams streams;
  private final Cancellation cancellation;
  private final @Nullable Installation shared;

  /** For a process's own command, which opens the plugins that its arguments name. */
  Dispatcher(Streams streams, Cancellation cancellation) {
    this(streams, cancellation, null);
  }

  /** For a request to a host that stays up. */
  Dispatcher(Streams streams, Cancellation cancellation, @Nullable Installation shared) {
    this.streams = streams;
    this.cancellation = cancellation;
    this.shared = shared;
  }

  int run(List<String> args) {
    StreamConsole console = new StreamConsole(streams, shared != null || args.contains("--quiet"));
    try {
      int status = dispatch(args, console);
      if (streams.out().checkError()) {
        throw new InferenceException("can't write the result to standard output");
      }
      return status;
    } catch (RuntimeException | Error e) {
      Failure failure = Failure.of(e);
      console.failure(failure);
      if (args.contains("--debug")) {
        e.printStackTrace(streams.err());
      }
      return failure.status();
    }
  }

  private int dispatch(List<String> args, StreamConsole console) {
    if (args.isEmpty()) {
      streams.err().print(Commands.overview());
      return Failure.INPUT;
    }
    String first = args.getFirst();
    if (first.equals("help") && args.size() > 1) {
      return dispatch(List.of(args.get(1), "--help"), console);
    }
    if (List.of("--help", "-h", "help").contains(first)) {
      streams.out().print(Commands.overview());
      return 0;
    }
    if (List.of("--version", "-V").contains(first)) {
      streams.out().println("alea " + Versions.product());
      return 0;
    }
    return dispatch(Commands.named(first), args.subList(1, args.size()), console);
  }

  private int dispatch(Command command, List<String> args, StreamConsole console) {
    List<Path> folders = Flags.peek(args, Flags.PLUGINS).stream().map(Path::of).toList();
    if (shared != null) {
      for (Path folder : folders) {
        if (!shared.has(folder)) {
          throw new InputException(
              "a request can't add the plugins in " + folder + "; give that to 'serve' itself");
        }
      }
      if (command instanceof ServeCommand) {
        throw new InputException("a request can't start another 'serve'");
      }
      return run(command, new Flags(command, args), shared, console);
    }
    Flags flags = new Flags(command, args);
    try (Installation installation =
        Installation.open(folders, command.warmModels(), console::warning)) {
      int status = run(command, flags, installation, console);
      // The command's own session has ended by now, so it keeps no replaced plugin alive.
      if (command instanceof ServeCommand && !flags.asksForHelp()) {
        new Server(installation, streams, console, cancellation).run();
      }
      return status;
    }
  }

  private int run(Command command, Flags flags, Installation plugins, StreamConsole console) {
    try (Session session = plugins.begin(console, cancellation)) {
      flags.declare(session.catalog());
      if (flags.asksForHelp()) {
        streams.out().print(Usage.help(flags));
        return 0;
      }
      return command.run(new Invocation(flags.parse(), session, streams, console));
    }
  }
}
