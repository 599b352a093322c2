defaults:
  rollout: drive
  via: [v1.31.4+rke2r1]
