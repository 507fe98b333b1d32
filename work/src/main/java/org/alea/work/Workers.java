package org.alea.work;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

/** Numbered jobs shared among a few threads, which end with the last job. */
public final class Workers {
  private static final long TICK_MILLISECONDS = 100;

  private Workers() {}

  /** Runs jobs {@code 0 .. count - 1}, and throws the first failure once all threads have ended. */
  public static void run(int count, int threads, IntConsumer job) {
    if (threads == 1 || count <= 1) {
      for (int i = 0; i < count; i++) {
        job.accept(i);
      }
    } else {
      run(count, threads, job, () -> {});
    }
  }

  /** The same, calling {@code tick} on this thread ten times a second meanwhile. */
  public static void run(int count, int threads, IntConsumer job, Runnable tick) {
    AtomicInteger next = new AtomicInteger();
    List<BackgroundTask<Boolean>> workers = new ArrayList<>();
    for (int worker = 0; worker < Math.min(count, threads); worker++) {
      workers.add(
          BackgroundTask.start(
              "worker",
              () -> {
                for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
                  job.accept(i);
                }
                return true;
              }));
    }
    for (BackgroundTask<Boolean> worker : workers) {
      while (!worker.endsWithin(TICK_MILLISECONDS) && !Thread.currentThread().isInterrupted()) {
        tick.run();
      }
    }
    for (BackgroundTask<Boolean> worker : workers) {
      worker.join();
    }
  }
}
