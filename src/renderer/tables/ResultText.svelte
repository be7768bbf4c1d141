<!-- @component A result as it is written, with its inline dice, links and actions set apart. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices'
  import Link from '@lucide/svelte/icons/link'
  import Zap from '@lucide/svelte/icons/zap'
  import { MARK, readMark } from '@shared/tables/markup'

  let { text }: { text: string } = $props()

  const ICONS: Record<string, [typeof Link, string]> = { link: [Link, 'Roll on'], action: [Zap, 'Action'] }
</script>

{#each text.split(MARK) as piece, index (index)}{#if index % 2 === 0}{piece}{:else}<span class="mark">
      {const mark = $derived(readMark(piece))}
      {const [Icon, label] = $derived(ICONS[mark.type] ?? [Dices, 'Roll'])}
      <Icon size={12} role="img" aria-label={label} />{mark.type === 'action' ? mark.line : piece}
    </span>{/if}{/each}

<style>
  .mark {
    color: var(--accent);
    font-weight: 600;
  }
  .mark :global(svg) {
    margin-inline-end: 0.2rem;
    vertical-align: -1px;
  }
</style>
