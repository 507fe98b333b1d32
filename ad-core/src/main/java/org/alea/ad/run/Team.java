package org.alea.ad.run;

import java.util.Arrays;
import java.util.concurrent.RecursiveAction;
import java.util.concurrent.atomic.AtomicInteger;

/** Shares the parts of a kernel's work among the threads that it may use, without allocating. */
public final class Team {
  /** Does one part. No two threads have the same number at once. */
  @FunctionalInterface
  public interface Job {
    void run(int thread, int part);
  }

  private final Cores cores;
  private final Job job;
  private final Member[] members;
  private final AtomicInteger next = new AtomicInteger();
  private int parts;

  public Team(Cores cores, Job job) {
    this.cores = cores;
    this.job = job;
    members = new Member[cores.all()];
    Arrays.setAll(members, Member::new);
  }

  /** Returns when all parts are done. */
  public void run(int count) {
    int threads = count == 1 || members.length == 1 ? 1 : Math.min(count, cores.share());
    parts = count;
    next.set(0);
    for (int t = 1; t < threads; t++) {
      members[t].reinitialize();
      members[t].fork();
    }
    try {
      members[0].compute();
    } finally {
      for (int t = threads - 1; t > 0; t--) {
        members[t].quietlyJoin();
      }
    }
    for (int t = 1; t < threads; t++) {
      members[t].join();
    }
  }

  @SuppressWarnings("serial")
  private final class Member extends RecursiveAction {
    private final int number;

    Member(int number) {
      this.number = number;
    }

    @Override
    protected void compute() {
      for (int part = next.getAndIncrement(); part < parts; part = next.getAndIncrement()) {
        job.run(number, part);
      }
    }
  }
}
