<script lang="ts">
  import { untrack } from 'svelte'
  import BackupStatus from '../backups/BackupStatus.svelte'
  import SideColumn from '../due/SideColumn.svelte'
  import QuickEntry from '../quick/QuickEntry.svelte'
  import { quick } from '../quick/state.svelte'
  import { attempt } from '../notices/notices.svelte'
  import { firstPaint } from '../paint/first-paint.svelte'
  import { goTo } from '../preferences/navigation.svelte'
  import { preferences } from '../preferences/preferences.svelte'
  import { migratePins } from '../ui/pins'
  import { session } from '../session/session.svelte'
  import Guarded from '../ui/Guarded.svelte'
  import NoticeBar from '../ui/NoticeBar.svelte'
  import { fromMenu, screen } from './actions.svelte'
  import Curtain from './Curtain.svelte'
  import { findsFor } from './finds'
  import { onKey } from './keys'
  import SaveFailure from './SaveFailure.svelte'
  import { SHORTHANDS } from './shorthands'
  import { TABS } from './tabs'
  import TopBar from './TopBar.svelte'
  import Welcome from './Welcome.svelte'

  const tab = $derived(TABS.find(({ id }) => id === preferences.tab) ?? TABS[0])
  const campaignId = $derived(session.ledger?.campaign.id)
  const title = $derived(campaignId ? `${session.campaign.name} · Residuum` : 'Residuum')

  window.bridge.onMenu(fromMenu)
  $effect(() => {
    if (campaignId) void untrack(() => attempt(() => migratePins(campaignId)))
  })
</script>

<svelte:window onkeydown={onKey} />
<svelte:head><title>{title}</title></svelte:head>

{#if campaignId}
  {#key campaignId}
    <div class="screen">
      <header>
        <Guarded what="The top bar"><TopBar /></Guarded>
        <SaveFailure />
        <BackupStatus />
      </header>
      <nav aria-label="Views">
        {#each TABS as { id, name } (id)}
          <button aria-current={id === tab.id ? 'page' : undefined} onclick={() => goTo(id)}>{name}</button>
        {/each}
      </nav>
      {#key tab}
        <main aria-label={tab.name}>
          <Guarded what={tab.name}>
            {#await tab.load() then { default: View }}<View />{:catch}<p class="view warning" role="alert">
                {tab.name} did not load. Reload the page.
              </p>{/await}
          </Guarded>
        </main>
      {/key}
      <aside aria-label="Due and latest">
        <!-- Due reads every rule of the GM’s own, which the board need not wait for. -->
        {#if firstPaint.isPast}<Guarded what="This column"><SideColumn /></Guarded>{/if}
      </aside>
      <footer>
        <Guarded what="Quick entry" of={quick.text}>
          {#snippet actions()}<button class="small" onclick={() => (quick.text = '')}>
              Clear the line
            </button>{/snippet}
          <QuickEntry shorthands={SHORTHANDS} findsFor={(text) => findsFor(session.campaign, text)} />
        </Guarded>
      </footer>
    </div>
  {/key}
{:else}
  <BackupStatus />
  <Welcome />
{/if}
{#if screen.hidden}<Curtain />{:else}<NoticeBar />{/if}

<style>
  .screen {
    display: grid;
    grid-template:
      'header header' auto
      'nav aside' auto
      'main aside' minmax(0, 1fr)
      'footer footer' auto / minmax(0, 1fr) clamp(15rem, 22vw, 21rem);
    height: 100vh;
  }
  /* A part that has not changed is then not painted again. */
  .screen > * {
    isolation: isolate;
  }
  header {
    grid-area: header;
    /* The progress of long work hangs from it, over the rest. */
    z-index: 3;
    border-bottom: 1px solid var(--line);
    background: var(--ground);
  }
  nav {
    grid-area: nav;
    display: flex;
    flex-wrap: wrap;
    padding: 0 0.5rem;
    border-bottom: 1px solid var(--line);
  }
  nav button {
    min-height: 2.375rem;
    margin-bottom: -1px;
    padding: 0 0.625rem;
    border: 0;
    border-bottom: 2px solid transparent;
    border-radius: 0;
    background: none;
    color: var(--ink-soft);
    font: 520 1rem var(--serif);
    outline-offset: -2px;
  }
  nav button[aria-current] {
    border-color: var(--accent);
    color: var(--ink);
  }
  main {
    grid-area: main;
    position: relative;
    overflow: auto;
    container: main / inline-size;
  }
  aside {
    grid-area: aside;
    min-height: 0;
    border-inline-start: 1px solid var(--line);
    background: var(--ground);
  }
  footer {
    grid-area: footer;
    border-top: 1px solid var(--line);
    background: var(--ground);
  }

  /* Zoomed in, the page scrolls as a whole and quick entry stays at its foot. */
  @media (width < 56rem) {
    .screen {
      grid-template: 'header' 'nav' 'main' minmax(24rem, auto) 'aside' 'footer' / minmax(0, 1fr);
      height: auto;
      min-height: 100vh;
    }
    aside {
      border-inline-start: 0;
      border-top: 1px solid var(--line);
    }
    :global(html) {
      scroll-padding-bottom: 4rem;
    }
    footer {
      z-index: 2;
      position: sticky;
      bottom: 0;
    }
  }
</style>
