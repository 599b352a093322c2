cluster_name: legacy
kubernetes_version: v1.25.12-rancher1-1
nodes:
  - {address: 192.0.2.11, user: ops, role: [controlplane, etcd]}
  - {address: 192.0.2.12, user: ops, role: [controlplane, etcd]}
  - {address: 192.0.2.13, user: ops, role: [controlplane, etcd, worker]}
  - {address: 192.0.2.21, user: ops, role: [worker]}
  - {address: 192.0.2.22, user: ops, role: [worker]}
