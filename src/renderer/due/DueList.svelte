<script lang="ts">
  import { waitText } from '@shared/engine/time'
  import { GAME } from '@shared/game'
  import { dueList } from '@shared/views/due'
  import type { Question } from '@shared/world/rule-set'
  import { act, session } from '../session/session.svelte'
  import { allViews } from '../slots/rule-views'
  import { steadyEach } from '../ui/steady'

  const MOST_SHOWN = 30
  const due = $derived.by(
    steadyEach(
      () => {
        const { campaign } = session
        return dueList(GAME, campaign).map((one, index) => ({
          ...one,
          isNow: one.at <= campaign.time,
          when: one.when ?? (index < MOST_SHOWN ? waitText(campaign, one.at) : ''),
        }))
      },
      ({ key }) => key,
    ),
  )

  const ask = ({ about, id }: Question) => allViews().forEach(({ questions }) => questions?.[about]?.(id))
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section id="due" aria-labelledby="due-heading" tabindex="0">
  <h2 id="due-heading" class="eyebrow">Due</h2>
  <ul class="bare">
    {#each due.slice(0, MOST_SHOWN) as { key, isNow, when, title, detail, actions } (key)}
      <li class={['row single baseline', { now: isNow }]}>
        <span class="when">{when}</span>
        <div class="row grow baseline tight">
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
        </div>
      </li>
    {:else}
      <li class="soft">Nothing is waiting.</li>
    {/each}
  </ul>
  {#if due.length > MOST_SHOWN}<p class="small soft">and {due.length - MOST_SHOWN} later</p>{/if}
</section>

<style>
  section {
    flex: none;
    max-height: 50%;
  }
  li {
    padding-top: 0.4rem;
    font-size: 0.875rem;
  }
  .when {
    flex: none;
    width: 3.75rem;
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
    flex-basis: 100%;
  }
  button.small {
    min-height: 1.5rem;
  }
</style>
