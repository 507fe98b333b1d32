package org.alea.pipeline;

import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.alea.api.InputException;
import org.alea.api.UnknownNameException;

/** Gathers everything that is wrong with a pipeline, to tell it all at once. */
final class PipelineErrors {
  private record Mistake(int line, String message) {}

  private final Path file;
  private Seq<Mistake> found = Vector.empty();
  private Seq<Mistake> unchecked = Vector.empty();
  private boolean pluginsLeftOut;

  PipelineErrors(Path file) {
    this.file = file;
  }

  void add(PipelineValue place, String message) {
    found = found.append(new Mistake(place.line(), message));
  }

  /** What a reader gives; if it refuses, the refusal is noted. */
  <T> Optional<T> read(PipelineValue place, Supplier<T> reader) {
    try {
      return Optional.of(reader.get());
    } catch (UnknownNameException e) {
      addUnknown(place, String.valueOf(e.getMessage()));
    } catch (InputException e) {
      add(place, String.valueOf(e.getMessage()));
    }
    return Optional.empty();
  }

  /** Notes a name that is a mistake unless a plugin provides it. */
  void addUnknown(PipelineValue place, String message) {
    if (pluginsLeftOut) {
      unchecked = unchecked.append(new Mistake(place.line(), message));
    } else {
      add(place, message);
    }
  }

  /** From now on an unknown name may belong to a plugin that is not loaded. */
  void leaveOutPlugins() {
    pluginsLeftOut = true;
  }

  /** The names that were passed over so, each with its line. */
  List<String> unchecked() {
    return inOrder(unchecked).asJava();
  }

  void throwIfAny() {
    Seq<String> told = inOrder(found);
    if (told.nonEmpty()) {
      String count = told.size() == 1 ? "a mistake" : told.size() + " mistakes";
      throw new InputException(
          file + " has " + count + ", so nothing was run:\n" + told.mkString("\n"));
    }
  }

  private Seq<String> inOrder(Seq<Mistake> mistakes) {
    return mistakes
        .distinct()
        .sortBy(Mistake::line)
        .map(
            it -> (it.line == 0 ? "command line" : file + ", line " + it.line) + ": " + it.message);
  }
}
