<!-- @component The rule in hand as the journal will word it, and what it would do today. -->
<script lang="ts">
  import { GAME } from '@shared/game'
  import { ruleText } from '@shared/rules/packs/sentences'
  import { attempt } from '@shared/tables/attempt'
  import { exampleFor, previewOf } from '@shared/pack-editor/example'
  import { wholeNumberIn } from '@shared/words'
  import Outlook from '../../ui/Outlook.svelte'
  import type { PackDraft } from './draft.svelte'

  let { draft, at }: { draft: PackDraft; at: number } = $props()

  let typed = $state('3')
  const number = $derived(wholeNumberIn(typed) || 1)
  const rule = $derived(draft.rules[at])
  const tried = $derived(draft.obstacle ? undefined : draft.tried.value)
  const example = $derived(tried && exampleFor(GAME, tried.campaign, draft.id, at, number))
  const outlook = $derived(example && attempt(() => previewOf(GAME, example)))
  const label = $derived(
    example?.command.type === 'cast'
      ? 'With spell level'
      : example && ['wound', 'pressButton'].includes(example.command.type) && 'With amount',
  )
</script>

<div class="preview sentence" role="group" aria-label="Preview">
  <div class="grow">
    {#if draft.obstacle}
      <p class="soft">{draft.obstacle}</p>
    {:else if outlook}
      <Outlook outlook={outlook.value ?? outlook.refusal.message} />
    {:else if rule}
      <p>{ruleText(rule, draft.language)}</p>
    {/if}
    {#each tried?.warnings ?? [] as text, index (index)}<p class="warning">On saving: {text}</p>{/each}
  </div>
  {#if label}<label class="small soft">
      {label} <input type="text" inputmode="numeric" bind:value={typed} />
    </label>{/if}
</div>

<style>
  .preview {
    flex-wrap: nowrap;
    min-height: 1.75rem;
  }
</style>
