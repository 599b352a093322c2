rke2_version: v1.30.3+rke2r1
rke2_kubelet_arg: [max-pods=200]
