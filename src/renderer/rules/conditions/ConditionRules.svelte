<!-- @component The conditions that act, in House rules. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import { ruleSummary } from '@shared/base/conditions/rule-words'
  import { namesOf } from '@shared/base/conditions/rules'
  import { mentions } from '@shared/words'
  import { session } from '../../session/session.svelte'
  import { editRule } from './edit-rule'

  const TITLE = 'Conditions that act'

  let { query }: { query: string } = $props()

  const isFound = $derived(mentions(TITLE, query))
  const rules = $derived(
    session.campaign.conditionRules.filter((rule) => isFound || mentions(namesOf(rule).join(' '), query)),
  )
</script>

{#if isFound || rules.length > 0}
  <div class="stack tight" role="group" aria-label={TITLE}>
    <div>
      <b>{TITLE}</b>
      <p class="small soft">Any other words are a plain condition, which does nothing by itself.</p>
    </div>
    <ul>
      {#each rules as rule, at (at)}
        <li>
          <button class="quiet small" aria-label="Edit {rule.name}" onclick={() => editRule(rule)}>
            {namesOf(rule).join(', ')}
          </button>
          <span class="small soft">{ruleSummary(rule)}</span>
        </li>
      {/each}
    </ul>
    <div class="row">
      <button class="small" onclick={() => editRule()}><Plus size={13} />Add a condition that acts…</button>
    </div>
  </div>
{/if}

<style>
  [role='group'] {
    padding-block: 0.5rem;
  }
  ul {
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: min(15rem, 40%) minmax(0, 1fr);
    align-items: baseline;
    gap: 0.75rem;
    border-bottom: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  li button {
    justify-self: start;
    color: var(--accent);
    text-align: start;
    white-space: normal;
  }
</style>
