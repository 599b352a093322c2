apiVersion: upgrade.cattle.io/v1
kind: Plan
metadata: {name: server, namespace: system-upgrade}
spec:
  version: ${K3S_VERSION}
  concurrency: 1
  cordon: true
  serviceAccountName: system-upgrade
  nodeSelector:
    matchExpressions:
      - {key: node-role.kubernetes.io/control-plane, operator: Exists}
  upgrade: {image: rancher/k3s-upgrade}
---
apiVersion: upgrade.cattle.io/v1
kind: Plan
metadata: {name: agent, namespace: system-upgrade}
spec:
  version: ${K3S_VERSION}
  concurrency: 2
  cordon: true
  serviceAccountName: system-upgrade
  nodeSelector:
    matchExpressions:
      - {key: node-role.kubernetes.io/control-plane, operator: DoesNotExist}
  prepare: {image: rancher/k3s-upgrade, args: [prepare, server]}
  upgrade: {image: rancher/k3s-upgrade}
