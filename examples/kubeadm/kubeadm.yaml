apiVersion: kubeadm.k8s.io/v1beta4
kind: ClusterConfiguration
clusterName: prod
kubernetesVersion: v1.31.4
controlPlaneEndpoint: prod.example.com:6443
apiServer:
  extraArgs:
    - {name: audit-log-maxage, value: "30"}
---
apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
cgroupDriver: systemd
