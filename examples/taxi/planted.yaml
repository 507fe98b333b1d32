# Step 1 of the study, on a matrix simulated with 11 dimensions. It fails unless it finds them.
#   ./alea run examples/taxi/planted.yaml --output planted
format: 1

vars: {rows: 10000, columns: 100, components: 100}

defaults:
  seed: 1

stages:
  matrix:
    stage: compute
    files: {program: planted.stan}
    values: {N: "${rows}", D: "${columns}", M: 11}
  axes:
    stage: compute
    files: {program: axes.stan}
    values: {N: "${rows}", D: "${columns}", K: "${components}", supervised: 0}
    take: {x: matrix.x, minutes: matrix.unused}
  ppca:
    model: ppca.stan
    algorithm: advi
    family: meanfield
    start: axes
    values: {N: "${rows}", D: "${columns}", K: "${components}"}
    take: {x: matrix.x}
    keep: [sigma, alpha]
    max-iterations: 400
    draws: 100
  subspace:
    stage: compute
    files: {program: subspace.stan}
    values: {D: "${columns}", K: "${components}", least_share: 0.001}
    take: {w: ppca.w, sigma: ppca.sigma, alpha: ppca.alpha}
    check: kept == 11
