package org.alea.host.run;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.alea.api.InputException;
import org.alea.work.Failure;
import org.alea.work.TemporaryFolder;

/** A folder that one run writes, locked against every other writer until it is closed. */
public final class RunFolder implements AutoCloseable {
  /** What to do about a run that the folder already holds. */
  public enum Mode {
    /** Refuse. */
    NEW,
    /** Delete its files, and no others. */
    OVERWRITE,
    /** Go on with it. */
    RESUME,
    /** There is none, and the folder is deleted afterwards, so nothing need be kept to go on. */
    SCRATCH
  }

  /** Every file that any method writes. */
  private static final Pattern RUN_FILE =
      Pattern.compile(
          "(run\\.json|start\\.json|draws\\.csv|optimum\\.csv|elbo\\.csv|report\\.html"
              + "|observed\\.json|result\\.bin|moments\\.bin|check\\.json|data\\.bin"
              + "|ranks\\.csv|calibration\\.html|run-program|\\.unconfirmed"
              + "|\\.?chain-\\d+\\.(csv|metric\\.json|checkpoint))(\\.partial)?");

  /** Closing any channel of a file drops the process's lock on it, so none is opened twice. */
  private static final Set<Path> LOCKED = ConcurrentHashMap.newKeySet();

  private final Path path;
  private final Path realPath;
  private final FileChannel lock;

  private RunFolder(Path path, Path realPath, FileChannel lock) {
    this.path = path;
    this.realPath = realPath;
    this.lock = lock;
  }

  /** Refuses at once a folder that {@link #claim} would refuse for what it holds. */
  public static void check(Path path, Mode mode) {
    if (Files.exists(path) && !Files.isDirectory(path)) {
      throw new InputException(path + " is a file; the output must be a folder");
    }
    // A file that was never moved into place is no result: its run was killed before it began.
    if (mode == Mode.NEW
        && runFiles(path).stream().anyMatch(file -> !file.toString().endsWith(".partial"))) {
      throw new InputException(
          path + " already holds a run; choose another --output, or replace it with --overwrite");
    }
  }

  /** Whether two paths lead to one folder that exists. */
  public static boolean isSame(Path one, Path other) {
    try {
      return Files.exists(one) && Files.exists(other) && Files.isSameFile(one, other);
    } catch (IOException e) {
      throw Failure.unchecked(e);
    }
  }

  /** Creates and locks a folder, and clears it if the mode says so. */
  public static RunFolder claim(Path path, Mode mode) {
    RunFolder folder = lock(path);
    try {
      check(path, mode);
      if (mode == Mode.OVERWRITE) {
        runFiles(path).forEach(TemporaryFolder::delete);
      }
      return folder;
    } catch (RuntimeException e) {
      folder.close();
      throw e;
    }
  }

  /** Whether a folder holds any file of a run. */
  public static boolean holdsRun(Path path) {
    return !runFiles(path).isEmpty();
  }

  /** Creates the first of {@code NAME-1}, {@code NAME-2} and so on that doesn't exist. */
  public static Path createNamedAfter(String name) {
    for (int number = 1; ; number++) {
      try {
        return Files.createDirectory(Path.of(name + "-" + number));
      } catch (FileAlreadyExistsException e) {
        // Taken, perhaps a moment ago by another process: try the next number.
      } catch (IOException e) {
        throw Failure.unchecked(e);
      }
    }
  }

  private static RunFolder lock(Path path) {
    try {
      Path real = Files.createDirectories(path).toRealPath();
      if (LOCKED.add(real)) {
        FileChannel channel = null;
        try {
          channel = tryLock(real.resolve(".lock"));
        } finally {
          if (channel == null || !channel.isOpen()) {
            LOCKED.remove(real);
          }
        }
        if (channel.isOpen()) {
          return new RunFolder(path, real, channel);
        }
      }
    } catch (IOException e) {
      throw Failure.unchecked(e);
    }
    throw new InputException(path + " is being written by another run; wait for it, or stop it");
  }

  /** A channel that holds the lock, or a closed one. */
  private static FileChannel tryLock(Path file) throws IOException {
    FileChannel channel =
        FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    if (channel.tryLock() == null) {
      channel.close();
    }
    return channel;
  }

  /** The run's files, the manifest first: once it is gone, the rest can't pass for a whole run. */
  private static List<Path> runFiles(Path folder) {
    List<Path> files = new ArrayList<>();
    if (!Files.isDirectory(folder)) {
      return files;
    }
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      for (Path entry : entries) {
        if (RUN_FILE.matcher(String.valueOf(entry.getFileName())).matches()) {
          files.add(entry.endsWith(Manifest.FILE) ? 0 : files.size(), entry);
        }
      }
    } catch (IOException e) {
      throw Failure.unreadable(folder, e);
    }
    return files;
  }

  /** The CSV files of a run's draws or optimum, in the order of the chains. */
  public static List<Path> results(Path folder) {
    List<Path> results = new ArrayList<>();
    for (Path file : runFiles(folder)) {
      if (file.toString().endsWith(".csv") && !file.endsWith("elbo.csv")) {
        results.add(file);
      }
    }
    results.sort(
        Comparator.comparingInt((Path file) -> file.toString().length())
            .thenComparing(Comparator.naturalOrder()));
    return results;
  }

  /** The folder, as the user named it. */
  public Path path() {
    return path;
  }

  @Override
  public void close() {
    try {
      lock.close();
    } catch (IOException e) {
      throw Failure.unchecked(e);
    } finally {
      LOCKED.remove(realPath);
    }
  }
}
