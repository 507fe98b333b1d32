package org.alea.app;

import org.alea.api.Registry;

/** {@code alea serve}. Once it has announced itself, the dispatcher starts the {@link Server}. */
final class ServeCommand implements Command {
  private static final int WARM_MODELS = 16;

  @Override
  public String name() {
    return "serve";
  }

  @Override
  public String description() {
    return "Stay up, and answer one JSON request a line from standard input";
  }

  @Override
  public void declare(Flags flags, Registry registry) {}

  @Override
  public int warmModels() {
    return WARM_MODELS;
  }

  @Override
  public int run(Invocation invocation) {
    if (invocation.streams().terminal()) {
      invocation
          .console()
          .note("Waiting for requests, such as {\"id\": 1, \"args\": [\"plugins\"]}");
    }
    return 0;
  }
}
