clusters:
  - name: legacy
    toolVersion: v1.4.8
    stateFile: /secure/legacy.rkestate
