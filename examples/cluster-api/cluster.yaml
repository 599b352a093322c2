apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: prod, namespace: fleet}
spec:
  topology:
    classRef: {name: standard}
    version: v1.31.4
    controlPlane: {replicas: 3}
    workers:
      machineDeployments:
        - {class: default, name: general, replicas: 12}
        - {class: default, name: batch, replicas: 4}
