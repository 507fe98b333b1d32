package org.alea.app;

import org.alea.api.Registry;

/** One command. It keeps no state, as {@code serve} runs several at once. */
interface Command {
  /** What users type. */
  String name();

  /** One line of help. */
  String description();

  /** Declares its arguments and flags, some of which the plugins may bring. */
  void declare(Flags flags, Registry registry);

  /** How many compiled models are worth keeping while it runs. */
  default int warmModels() {
    return 0;
  }

  /** Runs, and gives the exit status. */
  int run(Invocation invocation);
}
