# The taxi study of Kucukelbir et al. (2017). Its result is OUTPUT/page/index.html.
#   ./alea run examples/taxi/pipeline.yaml --output study                        simulated trips
#   ./alea run examples/taxi/pipeline.yaml --output study --set trips=train.csv  real ones
format: 1

plugins: [target/plugins] # reads, simulates and draws trips

vars:
  trips: ""          # a file in the layout of the Porto data; without one, trips are simulated
  simulate: 20000    # how many
  sample: 10000      # trips on which the subspaces are fitted
  components: 100
  iterations: 400    # for each subspace; its dimensions settle long before its ELBO does
  least_share: 0.001 # of the variance, for a component to be kept
  clusters: 30
  steps: 10000       # of minibatches, for each mixture

defaults:
  seed: 1

stages:
  trips:
    stage: taxi-trips
    files: {trips: "${trips}"}
    simulate: ${simulate}
    sample: ${sample}

  # 1. Find a subspace, from a sample of the trips.
  axes:
    stage: compute
    files: {program: axes.stan}
    values: {K: "${components}", supervised: 0}
    take: {N: trips.sampled, D: trips.D, x: trips.sample_x, minutes: trips.sample_minutes}
  ppca:
    model: ppca.stan
    algorithm: advi
    family: meanfield
    start: axes
    values: {K: "${components}"}
    take: {N: trips.sampled, D: trips.D, x: trips.sample_x}
    keep: [sigma, alpha]
    max-iterations: ${iterations}
    draws: 100
  subspace:
    stage: compute
    files: {program: subspace.stan}
    values: {K: "${components}", least_share: "${least_share}"}
    take: {D: trips.D, w: ppca.w, sigma: ppca.sigma, alpha: ppca.alpha}

  # 2. Project every trip onto it.
  scores:
    stage: compute
    files: {program: project.stan}
    take: {N: trips.N, D: trips.D, x: trips.x, M: subspace.kept, projection: subspace.projection}

  # 3. Cluster them all, by minibatches.
  seeds:
    stage: compute
    files: {program: seeds.stan}
    values: {C: "${clusters}"}
    take: {N: trips.N, M: subspace.kept, y: scores.y}
  mixture:
    model: mixture.stan
    algorithm: advi
    family: meanfield
    batch-size: 500
    max-iterations: ${steps}
    start: seeds
    values: {C: "${clusters}"}
    take: {N: trips.N, M: subspace.kept, y: scores.y}
    draws: 100
  clusters:
    stage: compute
    files: {program: assign.stan}
    values: {C: "${clusters}"}
    take:
      - mixture
      - {N: trips.N, M: subspace.kept, y: scores.y, routes: trips.routes, route: trips.route}

  # 4. Revise the model so that it also predicts durations, and repeat.
  sup-axes:
    stage: compute
    files: {program: axes.stan}
    values: {K: "${components}", supervised: 1}
    take: {N: trips.sampled, D: trips.D, x: trips.sample_x, minutes: trips.sample_minutes}
  sup-ppca:
    model: supervised.stan
    algorithm: advi
    family: meanfield
    start: sup-axes
    values: {K: "${components}"}
    take: {N: trips.sampled, D: trips.D, x: trips.sample_x, y: sup-axes.y}
    keep: [sigma, alpha]
    max-iterations: ${iterations}
    draws: 100
  sup-subspace:
    stage: compute
    files: {program: subspace.stan}
    values: {K: "${components}", least_share: "${least_share}"}
    take: {D: trips.D, w: sup-ppca.w, sigma: sup-ppca.sigma, alpha: sup-ppca.alpha}

  sup-scores:
    stage: compute
    files: {program: project.stan}
    take: {N: trips.N, D: trips.D, x: trips.x, M: sup-subspace.kept, projection: sup-subspace.projection}

  sup-seeds:
    stage: compute
    files: {program: seeds.stan}
    values: {C: "${clusters}"}
    take: {N: trips.N, M: sup-subspace.kept, y: sup-scores.y}
  sup-mixture:
    model: mixture.stan
    algorithm: advi
    family: meanfield
    batch-size: 500
    max-iterations: ${steps}
    start: sup-seeds
    values: {C: "${clusters}"}
    take: {N: trips.N, M: sup-subspace.kept, y: sup-scores.y}
    draws: 100
  sup-clusters:
    stage: compute
    files: {program: assign.stan}
    values: {C: "${clusters}"}
    take:
      - sup-mixture
      - {N: trips.N, M: sup-subspace.kept, y: sup-scores.y, routes: trips.routes, route: trips.route}

  durations:
    stage: compute
    files: {program: durations.stan}
    take:
      N: trips.sampled
      H: trips.held
      D: trips.D
      x: trips.sample_x
      minutes: trips.sample_minutes
      held_x: trips.held_x
      held_minutes: trips.held_minutes
      M_plain: subspace.kept
      M_supervised: sup-subspace.kept
      plain: subspace.projection
      supervised: sup-subspace.projection

  page:
    stage: taxi-page
    take:
      - durations
      - N: trips.N
        routes: trips.routes
        skipped: trips.skipped
        centre: trips.centre
        sample_row: trips.sample_row
        sample_x: trips.sample_x
        held_minutes: trips.held_minutes
      - kept_plain: subspace.kept
        relevance_plain: subspace.relevance
        cluster_plain: clusters.cluster
        sizes_plain: clusters.sizes
        adjusted_rand_plain: clusters.adjusted_rand
      - kept_supervised: sup-subspace.kept
        relevance_supervised: sup-subspace.relevance
        cluster_supervised: sup-clusters.cluster
        sizes_supervised: sup-clusters.sizes
        adjusted_rand_supervised: sup-clusters.adjusted_rand
