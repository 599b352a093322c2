apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata: {name: prod, namespace: fleet-default}
spec:
  kubernetesVersion: v1.30.3+rke2r1
  rkeConfig:
    upgradeStrategy: {controlPlaneConcurrency: "1", workerConcurrency: "2"}
    machinePools:
      - name: servers
        quantity: 3
        etcdRole: true
        controlPlaneRole: true
        machineConfigRef: {kind: VmwarevsphereConfig, name: servers}
      - name: agents
        quantity: 6
        workerRole: true
        machineConfigRef: {kind: VmwarevsphereConfig, name: agents}
