package org.alea.work;

import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Work on a thread of its own, whose failure is thrown to whoever waits for it.
 *
 * @param <T> its result
 */
public final class BackgroundTask<T> {
  /**
   * Models recurse, and so do the compiler's passes, which count on this much in a thread whose
   * name starts with "alea-". Stack that is never touched costs nothing.
   */
  private static final long STACK_BYTES = 512L << 20;

  private final FutureTask<T> future;

  private BackgroundTask(FutureTask<T> future) {
    this.future = future;
  }

  /** Starts the work. Its thread doesn't keep the process alive. */
  public static <T> BackgroundTask<T> start(String name, Callable<T> work) {
    FutureTask<T> future = new FutureTask<>(work);
    Thread thread = new Thread(null, future, "alea-".concat(name), STACK_BYTES);
    thread.setDaemon(true);
    thread.start();
    return new BackgroundTask<>(future);
  }

  /** Waits for the result. */
  public T join() {
    try {
      return future.get();
    } catch (ExecutionException e) {
      throw Failure.unchecked(e.getCause() == null ? e : e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted");
    }
  }

  /** Waits for the result. An interrupt cancels the work, which is still waited for. */
  public T join(Cancellation cancellation) {
    boolean interrupted = false;
    while (!future.isDone()) {
      endsWithin(Long.MAX_VALUE);
      if (Thread.interrupted()) {
        interrupted = true;
        cancellation.request();
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
    return join();
  }

  /** Waits a while, and says whether the work has ended, well or badly. */
  public boolean endsWithin(long milliseconds) {
    try {
      future.get(milliseconds, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (ExecutionException | TimeoutException e) {
      return future.isDone();
    }
    return future.isDone();
  }
}
