import { call } from '../api/transport'
import { workspace } from '../shell/workspace.svelte'
import { attempt } from '../ui/feedback.svelte'
import { Resource } from '../ui/resource.svelte'

let changes = $state(0)

/** The unit whose name closes the workspace's documents. It is called while a component starts. */
export const watchIssuer = () =>
  new Resource(async (signal) => {
    void [changes, workspace.info?.dir]
    return (await call('issuer', {}, { signal })).name
  })

export async function setIssuer(name: string) {
  if (await attempt(() => call('setIssuer', { name }))) changes++
}
