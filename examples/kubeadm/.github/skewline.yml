defaults:
  rollout: drive
  via: [v1.32.3, v1.33.4]
  ssh: {user: ops}
  workers: {maxUnavailable: 2}
