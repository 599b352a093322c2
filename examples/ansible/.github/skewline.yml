clusters:
  - name: edge
    paths: [hosts.ini]
    rollout: drive
    via: auto
