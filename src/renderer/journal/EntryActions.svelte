<!-- @component What the rule sets offer to do next about an entry. -->
<script lang="ts">
  import type { EntryText } from '@shared/engine/entry'
  import { session } from '../session/session.svelte'
  import { actionsAt } from '../slots/rule-views'

  let { entry }: { entry: EntryText } = $props()
  const actions = $derived(actionsAt('entry', session.campaign, entry).flat())
</script>

{#each actions as { label, run } (label)}<button class="small" onclick={run}>{label}</button>{/each}

<style>
  button {
    margin-block: 0.2rem;
  }
</style>
