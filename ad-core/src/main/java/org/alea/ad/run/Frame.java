package org.alea.ad.run;

/**
 * One thread's instance of a procedure. Allocate and fill the inputs, run {@link #forward}, and
 * read the outputs. For a derivative, then set the outputs' adjoints and run {@link #reverse}.
 *
 * <p>A differentiated frame leaves what it needs on the machine's stack, and {@link #reverse} takes
 * it off. To get a Jacobian, mark the stack after one forward pass and reset it to that mark before
 * each reverse pass.
 */
public interface Frame {
  Memory input(int position);

  Memory output(int position);

  void forward();

  /** Moves the outputs' adjoints to the inputs'. The caller reads those, and zeroes them. */
  void reverse();
}
