apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: upgrades, namespace: flux-system}
spec:
  interval: 10m
  path: ./upgrades
  prune: true
  sourceRef: {kind: GitRepository, name: flux-system}
  postBuild:
    substitute:
      K3S_VERSION: v1.31.4+k3s1
