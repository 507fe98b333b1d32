import org.jspecify.annotations.NullMarked;

/** The interfaces that models, algorithms and every other plugin are written against. */
@NullMarked
module org.alea.api {
  requires static org.jspecify;

  exports org.alea.api;
}
