<script lang="ts">
  import type { Command } from '@shared/engine/command'
  import { mentions } from '@shared/words'
  import Setting from '../../house-rules/Setting.svelte'
  import { act, session } from '../../session/session.svelte'
  import TextField from '../../ui/TextField.svelte'

  let { query }: { query: string } = $props()

  const title = 'Stats on a sheet'
  const why = 'Every sheet has a field for each. Part their names with commas.'
  const { statNames } = $derived(session.campaign)
  const make = (text: string): Command => ({
    type: 'setStatNames',
    names: text.split(',').filter((name) => name.trim()),
  })
</script>

{#if mentions(`${title} ${why}`, query)}
  <Setting
    {title}
    {why}
    provenance={statNames.length > 0 ? 'gm' : 'default'}
    standard="none"
    reset={() => act(make(''))}
  >
    <TextField label={title} unlabelled placeholder="none" value={statNames.join(', ')} save={make} />
  </Setting>
{/if}
