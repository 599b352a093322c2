- hosts: k8s_cluster
  become: true
  roles: [lablabs.rke2]
