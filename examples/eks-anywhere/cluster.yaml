apiVersion: anywhere.eks.amazonaws.com/v1alpha1
kind: Cluster
metadata: {name: shop}
spec:
  kubernetesVersion: "1.33"
  eksaVersion: v0.24.1
  managementCluster: {name: management}
  datacenterRef: {kind: VSphereDatacenterConfig, name: shop}
  clusterNetwork:
    cniConfig: {cilium: {}}
    pods: {cidrBlocks: [192.168.0.0/16]}
    services: {cidrBlocks: [10.96.0.0/12]}
  controlPlaneConfiguration:
    count: 3
    endpoint: {host: 192.0.2.10}
    machineGroupRef: {kind: VSphereMachineConfig, name: shop}
  workerNodeGroupConfigurations:
    - name: md-0
      count: 5
      machineGroupRef: {kind: VSphereMachineConfig, name: shop}
---
apiVersion: anywhere.eks.amazonaws.com/v1alpha1
kind: VSphereMachineConfig
metadata: {name: shop}
spec:
  osFamily: bottlerocket
  datastore: /dc/datastore/main
  folder: /dc/vm/shop
  resourcePool: /dc/host/main/Resources
  numCPUs: 4
  memoryMiB: 8192
