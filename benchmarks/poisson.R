#!/usr/bin/env Rscript
# Times the plain and the aggregated Poisson program through cmdstanr, on simulated counts.
# Usage: benchmarks/poisson.R CMDSTAN_FOLDER ALEA_FOLDER [ROWS]; it draws poisson.svg here.
library(cmdstanr)
arguments <- commandArgs(TRUE)
script <- sub("--file=", "", grep("^--file=", commandArgs(), value = TRUE))
set.seed(1)
y <- rpois(if (length(arguments) > 2) as.numeric(arguments[3]) else 2e5, 25)
tally <- table(y)
programs <- list(
  plain = list(file = "counts.stan", data = list(N = length(y), y = y)),
  aggregated = list(
    file = "counts_by_hand.stan",
    data = list(J = length(tally), value = as.integer(names(tally)), times = as.vector(tally))
  )
)

seconds <- list()
for (engine in c("CmdStan", "Alea")) {
  set_cmdstan_path(arguments[match(engine, c("CmdStan", "Alea"))])
  for (name in names(programs)) {
    source <- file.path(dirname(script), "models", programs[[name]]$file)
    model <- cmdstan_model(source, dir = tempdir(), force_recompile = TRUE)
    seconds[[paste(engine, name)]] <- sapply(1:10, function(seed) {
      time <- system.time(fit <- model$sample(programs[[name]]$data, seed = seed, chains = 1, show_messages = FALSE))
      stopifnot(abs(mean(fit$draws("lambda")) - mean(y)) < sqrt(25 / length(y)))
      time[["elapsed"]]
    })
  }
}

print(sapply(seconds, median))
svg("poisson.svg", width = 8, height = 4)
stripchart(seconds, method = "jitter", vertical = TRUE, log = "y", pch = 19, ylab = "Seconds for one chain")
invisible(dev.off())
