<script lang="ts">
  import { momentText } from '@shared/engine/time'
  import { rowsOf } from '@shared/world/board'
  import { inPlay } from '@shared/world/find'
  import type { SheetProps } from '../../slots/printed'
  import CharacterBlock from './CharacterBlock.svelte'
  import Masthead from './Masthead.svelte'

  const { campaign, parts }: SheetProps = $props()
  const shared = $derived(parts.flatMap(({ partySheet }) => partySheet?.shared?.(campaign) ?? []))
</script>

<Masthead title="Party sheet" note="{momentText(campaign)} · for the GM’s eyes" />
{#each parts as { partySheet }, at (at)}{#if partySheet?.key}<p class="aside">{partySheet.key}</p>{/if}{/each}
{#if shared.length > 0}<p><b>{shared.join(' · ')}</b></p>{/if}

{#each rowsOf(inPlay(campaign)) as row (row.id)}
  <CharacterBlock {campaign} {parts} {row} />
{:else}
  <p>Nobody has joined the party yet.</p>
{/each}
