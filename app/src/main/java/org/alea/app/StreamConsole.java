package org.alea.app;

import java.io.PrintStream;
import org.alea.work.Console;
import org.alea.work.Failure;

/**
 * Messages on standard error. Progress is a bar on a terminal, and a line now and then elsewhere.
 */
final class StreamConsole implements Console {
  private static final long REDRAW_NANOS = 100_000_000L;
  private static final long LINE_NANOS = 2_000_000_000L;
  private static final String ERASE_LINE = "\r\u001b[K";

  private final PrintStream err;
  private final boolean terminal;
  private final boolean quiet;
  private boolean working;
  private boolean barShown;
  private long began;
  private long doneAtFirst;
  private long due;

  StreamConsole(Streams streams, boolean quiet) {
    this.err = streams.err();
    this.terminal = streams.terminal();
    this.quiet = quiet;
  }

  @Override
  public void note(String text) {
    if (!quiet) {
      line(text);
    }
  }

  @Override
  public void warning(String text) {
    line("warning: " + text);
  }

  void failure(Failure failure) {
    line(
        failure.status() == Failure.INTERRUPTED
            ? failure.message()
            : "error: " + failure.message());
  }

  private synchronized void line(String text) {
    eraseBar();
    err.print(text.concat("\n"));
  }

  @Override
  public synchronized void progress(String phase, long done, long total) {
    if (quiet) {
      return;
    }
    long now = System.nanoTime();
    if (!working) {
      working = true;
      began = now;
      doneAtFirst = done;
      // Work that has only just begun may well end before anyone wonders.
      due = now + (done == 0 ? 5 * REDRAW_NANOS : 0);
    }
    if (now - due < 0) {
      return;
    }
    Progress progress = new Progress(phase, done, total, done - doneAtFirst, (now - began) / 1e9);
    if (terminal) {
      err.print(ERASE_LINE + progress.bar());
      barShown = true;
      due = now + REDRAW_NANOS;
    } else {
      line(progress.line());
      // A log gets fewer lines the longer the run lasts.
      due = now + Math.max(LINE_NANOS, (now - began) / 5);
    }
  }

  @Override
  public synchronized void progressEnded() {
    working = false;
    eraseBar();
  }

  private void eraseBar() {
    if (barShown) {
      err.print(ERASE_LINE);
      barShown = false;
    }
  }
}
