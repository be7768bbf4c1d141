<script lang="ts">
  import type { Campaign } from '@shared/engine/state'
  import { waitText } from '@shared/engine/time'
  import { GAME } from '@shared/game'
  import { dueList } from '@shared/views/due'
  import type { Question } from '@shared/world/rule-set'
  import { act, session } from '../session/session.svelte'
  import { allViews } from '../slots/rule-views'
  import { steadyEach, whileUnchanged } from '../ui/steady'

  const FIRST_SHOWN = 12
  const MOST_SHOWN = 30
  const dueIn = whileUnchanged((campaign: Campaign) =>
    dueList(GAME, campaign).map((one, index) => ({
      ...one,
      isNow: one.at <= campaign.time,
      when: one.when ?? (index < MOST_SHOWN ? waitText(campaign, one.at) : ''),
    })),
  )
  const worked = $derived(dueIn(session.campaign))
  const due = $derived.by(
    steadyEach(
      () => worked,
      ({ key }) => key,
    ),
  )
  let isWhole = $state(false)
  const most = $derived(isWhole ? MOST_SHOWN : FIRST_SHOWN)

  const ask = ({ about, id }: Question) => allViews().forEach(({ questions }) => questions?.[about]?.(id))
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section id="due" aria-labelledby="due-heading" tabindex="0">
  <h2 id="due-heading" class="eyebrow">Due</h2>
  <ul class="bare">
    {#each due.slice(0, most) as { key, isNow, when, title, detail, actions } (key)}
      <li class={['row baseline tight', { now: isNow }]}>
        <span class="when">{when}</span>
        <span class={['title', { alone: actions.length > 1 }]}>
          {title}{#if detail}<span class="detail small soft">{detail}</span>{/if}
        </span>
        {#each actions as action, at (at)}
          <button
            class="small"
            onclick={() => ('command' in action ? act(action.command) : ask(action.question))}
          >
            {action.label}
          </button>
        {/each}
      </li>
    {:else}
      <li class="soft">Nothing is waiting.</li>
    {/each}
  </ul>
  {#if due.length > FIRST_SHOWN}
    <button class="quiet small soft" aria-expanded={isWhole} onclick={() => (isWhole = !isWhole)}>
      {isWhole ? 'Fewer' : `${due.length - FIRST_SHOWN} more`}
    </button>
  {/if}
  {#if isWhole && due.length > MOST_SHOWN}<p class="small soft">and {due.length - MOST_SHOWN} later</p>{/if}
</section>

<style>
  section {
    flex: none;
    max-height: 50%;
  }
  li {
    contain: layout style;
    padding-top: 0.4rem;
    font-size: 0.875rem;
  }
  /* The time hangs in the margin, so that buttons wrap under the title. */
  li.row {
    padding-inline-start: 3.75rem;
  }
  .when {
    flex: none;
    width: 3.5rem;
    margin-inline-start: -3.75rem;
    color: var(--ink-soft);
    font-size: var(--small);
  }
  .now .when {
    color: var(--accent);
    font-weight: 700;
  }
  .title {
    flex: 1 1 7rem;
    min-width: 0;
  }
  .detail {
    display: block;
  }
  .alone {
    flex-basis: calc(100% - 0.25rem);
  }
  button.small {
    min-height: 1.5rem;
  }
</style>
