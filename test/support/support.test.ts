import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { type ApiServer, SERVER_TIMEOUT_MS, startApiServer } from './api-server.js';
import { installCrds } from './crds.js';
import { waitFor } from './daemon.js';
import { addNodes, addPods, clearCluster, runKubelets, setNode } from './nodes.js';
let api: ApiServer;
beforeAll(async () => { api = await startApiServer({controllers:['disruption','replicaset','deployment']}); }, SERVER_TIMEOUT_MS);
afterAll(() => api.close());
test('x', async () => {
  await addNodes(api, [{name:'a',version:'v1.33.4',roles:['control-plane']},{name:'w',version:'v1.33.4'}]);
  await setNode(api,'a',{version:'v1.34.3'});
  await addPods(api,[{name:'p',node:'w'}]);
  const k = runKubelets(api);
  await api.apply({apiVersion:'apps/v1',kind:'Deployment',metadata:{name:'web'},spec:{replicas:2,selector:{matchLabels:{app:'web'}},template:{metadata:{labels:{app:'web'}},spec:{containers:[{name:'a',image:'x'}]}}}},
  {apiVersion:'policy/v1',kind:'PodDisruptionBudget',metadata:{name:'web'},spec:{minAvailable:1,selector:{matchLabels:{app:'web'}}}});
  await waitFor('b', async()=> (await api.get('/apis/policy/v1/namespaces/default/poddisruptionbudgets/web')).status.disruptionsAllowed===1);
  await k.stop();
  for (const p of ['cluster-api','eks-anywhere','rancher','system-upgrade'] as const) await installCrds(api,p);
  await api.addUser('u',[]);
  await clearCluster(api);
  await api.restart();
  expect(api.requests()).toEqual([]);
}, 300000);
