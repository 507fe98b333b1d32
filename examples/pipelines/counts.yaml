# Fits the counts example three times, each fit starting from the one before:
#   ./alea run examples/pipelines/counts.yaml --output study
format: 1

defaults:
  model: ../counts/model.stan
  data: ../counts/data.json
  seed: 1

stages:
  mode:
    algorithm: lbfgs

  advi:
    algorithm: advi
    start: mode

  nuts:
    algorithm: nuts
    start: advi
    warmup: 300
    check:
      - max_r_hat <= 1.01
      - min_ess_bulk >= 400
      - divergences == 0
