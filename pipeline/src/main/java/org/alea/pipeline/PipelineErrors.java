package org.alea.pipeline;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.alea.api.InputException;
import org.alea.api.UnknownNameException;

/** Gathers everything that is wrong with a pipeline, to tell it all at once. */
final class PipelineErrors {
  private record Mistake(int line, String message) {}

  private final Path file;
  private final Set<Mistake> found = new LinkedHashSet<>();

  private final Set<Mistake> unchecked = new LinkedHashSet<>();
  private boolean pluginsLeftOut;

  PipelineErrors(Path file) {
    this.file = file;
  }

  void add(PipelineValue place, String message) {
    found.add(new Mistake(place.line(), message));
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
    (pluginsLeftOut ? unchecked : found).add(new Mistake(place.line(), message));
  }

  /** From now on an unknown name may belong to a plugin that is not loaded. */
  void leaveOutPlugins() {
    pluginsLeftOut = true;
  }

  /** The names that were passed over so, each with its line. */
  List<String> unchecked() {
    return unchecked.stream().map(each -> place(each.line) + ": " + each.message).toList();
  }

  void throwIfAny() {
    if (found.isEmpty()) {
      return;
    }
    String count = found.size() == 1 ? "a mistake" : found.size() + " mistakes";
    throw new InputException(
        file
            + " has "
            + count
            + ", so nothing was run:\n"
            + found.stream()
                .sorted(Comparator.comparingInt(Mistake::line))
                .map(mistake -> place(mistake.line) + ": " + mistake.message)
                .collect(Collectors.joining("\n")));
  }

  private String place(int line) {
    return line == 0 ? "command line" : file + ", line " + line;
  }
}
