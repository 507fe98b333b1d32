package org.alea.work;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import org.alea.api.InferenceException;
import org.alea.api.InputException;

/**
 * Anything thrown, in the user's terms.
 *
 * @param status the exit status
 * @param message the cause
 */
public record Failure(int status, String message) {
  /** The exit status when the inference or a pipeline's check failed. */
  public static final int INFERENCE = 1;

  /** The exit status when the command, program, data or plugin is wrong. */
  public static final int INPUT = 2;

  /** The exit status of an interrupted command. */
  public static final int INTERRUPTED = 130;

  /** What to tell the user about this. */
  public static Failure of(Throwable thrown) {
    String message = String.valueOf(thrown.getMessage());
    return switch (thrown) {
      case InputException _, InvalidPathException _ -> new Failure(INPUT, message);
      case InferenceException _ -> new Failure(INFERENCE, message);
      case CancellationException _ -> new Failure(INTERRUPTED, message);
      case UncheckedIOException e when e.getCause() != null -> of(e.getCause());
      case FileSystemException e -> new Failure(INPUT, e.getFile() + ": " + reason(e));
      case IOException _ -> new Failure(INFERENCE, message);
      case OutOfMemoryError _ -> new Failure(INFERENCE, outOfMemory());
      case StackOverflowError _ ->
          new Failure(INPUT, "the program nests or recurses too deeply; does a recursion end?");
      default -> new Failure(INPUT, unexpected(thrown));
    };
  }

  /** The error for a file that can't be read. */
  public static InputException unreadable(Path file, IOException cause) {
    return new InputException("can't read " + file + ": " + reason(cause), cause);
  }

  /** The error for a result that can't be written, as on a full disk. */
  public static InferenceException unwritable(Path file, IOException cause) {
    return new InferenceException("can't write " + file + ": " + reason(cause), cause);
  }

  /** Whether this, or what it reports, is a result that could not be written. */
  public static boolean isOfTheDisk(Throwable thrown) {
    Throwable cause = thrown.getCause();
    return thrown instanceof InferenceException
        && cause != null
        && (cause instanceof IOException || isOfTheDisk(cause));
  }

  /** The same kind of failure, with its place before the message. */
  public static RuntimeException within(String place, Throwable thrown) {
    Failure failure = of(thrown);
    String message = place + ": " + failure.message;
    return switch (failure.status) {
      case INFERENCE -> new InferenceException(message, thrown);
      case INTERRUPTED -> unchecked(thrown);
      default -> new InputException(message, thrown);
    };
  }

  /** Something to throw for another thread's failure. Throws an {@link Error} itself. */
  public static RuntimeException unchecked(Throwable thrown) {
    return switch (thrown) {
      case RuntimeException e -> e;
      case IOException e -> new UncheckedIOException(e);
      case Error e -> throw e;
      default -> new IllegalStateException(thrown);
    };
  }

  private static String reason(IOException e) {
    return switch (e) {
      case NoSuchFileException _ -> "no such file or folder";
      case AccessDeniedException _ -> "permission denied";
      case FileAlreadyExistsException _, NotDirectoryException _ -> "it is a file, not a folder";
      case CharacterCodingException _ -> "it is not UTF-8 text";
      case FileSystemException other when other.getReason() != null -> other.getReason();
      default -> String.valueOf(e.getMessage());
    };
  }

  private static String outOfMemory() {
    long mebibytes = Runtime.getRuntime().maxMemory() >> 20;
    return "the job needs more than the %d MiB of memory it has; give it more, as with ALEA_JAVA_OPTS=-Xmx%dm"
        .formatted(mebibytes, 2 * mebibytes);
  }

  private static String unexpected(Throwable thrown) {
    String place = "";
    for (StackTraceElement frame : thrown.getStackTrace()) {
      if (!frame.getClassName().startsWith("java.") && !frame.getClassName().startsWith("jdk.")) {
        place = " in " + frame.getClassName();
        break;
      }
    }
    String detail = thrown.getMessage() == null ? "" : ": " + thrown.getMessage();
    return "unexpected %s%s%s (a fault in Alea or a plugin; --debug shows where)"
        .formatted(thrown.getClass().getSimpleName(), place, detail);
  }
}
