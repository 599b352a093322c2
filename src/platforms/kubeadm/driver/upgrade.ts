import { sh } from '../../../exec/script.js';
import { PACKAGES } from './packages.js';

// Also needs `action` (apply or node), `prerelease` and `patches`, a list of folders with one on each line.
const KUBEADM =
  PACKAGES +
  sh`
kubeadm_has_run() { [ "$(cat "$state/kubeadm-version" 2>/dev/null)" = "$release" ]; }

run_kubeadm() {
  rm -f "$state/kubeadm-version"
  install_packages kubeadm
  set -- upgrade node
  if [ "$action" = apply ]; then
    set -- upgrade apply "$release" --yes
    [ -z "$prerelease" ] || set -- "$@" --allow-experimental-upgrades
  fi
  # kubeadm does not remember its patches, and would write the manifests without them.
  folder=$(printf '%s\n' "$patches" | while read -r path; do [ ! -d "$path" ] || { echo "$path"; break; }; done)
  [ -z "$folder" ] || set -- "$@" --patches "$folder"
  kubeadm "$@"
  echo "$release" >"$state/kubeadm-version"
}
`;

export const INSTALL_KUBEADM = `${PACKAGES}install_packages kubeadm\n`;
export const RUN_KUBEADM = `${KUBEADM}run_kubeadm\n`;
export const RUN_KUBEADM_ONCE = `${KUBEADM}kubeadm_has_run || run_kubeadm\n`;

export const UPGRADE_KUBELET =
  RUN_KUBEADM_ONCE +
  sh`
# Only one minor's kubeadm takes out each of these flags. A node that missed that minor would not start.
drop_flag() {
  flags=/var/lib/kubelet/kubeadm-flags.env
  [ "\${minor#1.}" -ge "$1" ] && grep -qs -e "--$2=" "$flags" || return 0
  sed -i -E "s/ ?--$2=[^ \"]*//" "$flags"
  echo "removed --$2 from $flags"
}
drop_flag 27 container-runtime
drop_flag 35 pod-infra-container-image

install_packages 'kubelet kubectl'
systemctl daemon-reload
systemctl restart kubelet
`;
