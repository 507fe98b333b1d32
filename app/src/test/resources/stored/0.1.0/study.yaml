format: 1
defaults: {seed: 1}
stages:
  mode: {algorithm: lbfgs, model: model.stan, data: data.json}
  nuts: {algorithm: nuts, model: model.stan, data: data.json, start: mode, chains: 1, draws: 20}
  twice: {stage: compute, files: {program: twice.stan}, take: {m: nuts.first}}
