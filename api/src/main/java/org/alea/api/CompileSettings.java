package org.alea.api;

import java.util.Set;
import java.util.function.Consumer;

/** How a program becomes a {@link Model}. Immutable; each {@code with} method returns a copy. */
public final class CompileSettings {
  /** When the vector kernels run. */
  public enum Simd {
    /** Once they have warmed up in the background. */
    AUTO,
    /** From the first call. */
    ON,
    /** Never. */
    OFF
  }

  private final Registry registry;
  private String gradient = "compiled";
  private Set<String> disabledPasses = Set.of();
  private Simd simd = Simd.AUTO;
  private int threads = 1;
  private int sharedThreads;
  private long seed;
  private Options options = Options.none();
  private Consumer<String> printer = System.err::println;

  private CompileSettings(Registry registry) {
    this.registry = registry;
  }

  /** The defaults: compiled gradients, every pass, one thread, seed 0. */
  public static CompileSettings of(Registry registry) {
    return new CompileSettings(registry);
  }

  private CompileSettings copy() {
    CompileSettings copy = new CompileSettings(registry);
    copy.gradient = gradient;
    copy.disabledPasses = disabledPasses;
    copy.simd = simd;
    copy.threads = threads;
    copy.sharedThreads = sharedThreads;
    copy.seed = seed;
    copy.options = options;
    copy.printer = printer;
    return copy;
  }

  /** Where gradient engines, functions and distributions are found. */
  public Registry registry() {
    return registry;
  }

  /** The name of the gradient engine. */
  public String gradient() {
    return gradient;
  }

  /** The compiler passes to leave out. The compiler refuses a name that it doesn't know. */
  public Set<String> disabledPasses() {
    return disabledPasses;
  }

  /** When the vector kernels run. */
  public Simd simd() {
    return simd;
  }

  /** The threads that one evaluator may use, its caller's included. Results don't depend on it. */
  public int threads() {
    return threads;
  }

  /**
   * The threads of all the model's evaluators together, which one may take while the others are
   * idle.
   */
  public int sharedThreads() {
    return Math.max(threads, sharedThreads);
  }

  /** The seed of random numbers drawn while loading, as in Stan's {@code transformed data}. */
  public long seed() {
    return seed;
  }

  /** The values of the options that the language or the model's provider declares. */
  public Options options() {
    return options;
  }

  /** Takes each line that the program prints, without its line end, from any thread. */
  public Consumer<String> printer() {
    return printer;
  }

  /** Sets {@link #gradient()}. */
  public CompileSettings withGradient(String value) {
    CompileSettings copy = copy();
    copy.gradient = value;
    return copy;
  }

  /** Sets {@link #disabledPasses()}. */
  public CompileSettings withDisabledPasses(Set<String> value) {
    CompileSettings copy = copy();
    copy.disabledPasses = Set.copyOf(value);
    return copy;
  }

  /** Sets {@link #simd()}. */
  public CompileSettings withSimd(Simd value) {
    CompileSettings copy = copy();
    copy.simd = value;
    return copy;
  }

  /** Sets {@link #sharedThreads()}. */
  public CompileSettings withSharedThreads(int value) {
    CompileSettings copy = copy();
    copy.sharedThreads = value;
    return copy;
  }

  /** Sets {@link #threads()}. */
  public CompileSettings withThreads(int value) {
    CompileSettings copy = copy();
    copy.threads = value;
    return copy;
  }

  /** Sets {@link #seed()}. */
  public CompileSettings withSeed(long value) {
    CompileSettings copy = copy();
    copy.seed = value;
    return copy;
  }

  /** Sets {@link #options()}. */
  public CompileSettings withOptions(Options value) {
    CompileSettings copy = copy();
    copy.options = value;
    return copy;
  }

  /** Sets {@link #printer()}. */
  public CompileSettings withPrinter(Consumer<String> value) {
    CompileSettings copy = copy();
    copy.printer = value;
    return copy;
  }
}
