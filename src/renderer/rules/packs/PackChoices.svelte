<!-- @component The packs that a new campaign can start with. -->
<script lang="ts">
  import type { Command } from '@shared/engine/command'
  import { contentsOf } from '@shared/pack-file/contents'
  import { SHIPPED } from '@shared/pack-file/shipped'
  import { newId } from '../../session/session.svelte'
  import Choice from '../../ui/Choice.svelte'

  let { choose }: { choose: (key: string, command: Command | undefined) => void } = $props()
</script>

{#each SHIPPED as file (file.name)}
  <Choice
    name={file.name}
    about={file.about}
    onchange={(on) =>
      choose(file.name, on ? { type: 'savePack', id: newId(), ...contentsOf(file) } : undefined)}
  />
{/each}
