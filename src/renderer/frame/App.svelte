<script lang="ts">
  import { untrack } from 'svelte'
  import BackupStatus from '../backups/BackupStatus.svelte'
  import SideColumn from '../due/SideColumn.svelte'
  import QuickEntry from '../quick/QuickEntry.svelte'
  import { quick } from '../quick/state.svelte'
  import { attempt } from '../notices/notices.svelte'
  import { goTo } from '../preferences/navigation.svelte'
  import { preferences } from '../preferences/preferences.svelte'
  import { migratePins } from '../ui/pins'
  import { session } from '../session/session.svelte'
  import Layout from '../start/Layout.svelte'
  import Guarded from '../ui/Guarded.svelte'
  import NoticeBar from '../ui/NoticeBar.svelte'
  import { steady } from '../ui/steady'
  import { fromMenu, screen } from './actions.svelte'
  import Curtain from './Curtain.svelte'
  import { findsFor } from './finds'
  import { onKey } from './keys'
  import SaveFailure from './SaveFailure.svelte'
  import { SHORTHANDS } from './shorthands'
  import { TABS, tabsIn } from './tabs'
  import TopBar from './TopBar.svelte'
  import Welcome from './Welcome.svelte'

  const tab = $derived(TABS.find(({ id }) => id === preferences.tab) ?? TABS[0])
  const shownTabs = $derived.by(steady(() => tabsIn(session.campaign, tab.id)))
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
    <Layout name={tab.name}>
      {#snippet top()}
        <Guarded what="The top bar"><TopBar /></Guarded>
        <SaveFailure />
        <BackupStatus />
      {/snippet}
      {#snippet tabs()}
        {#each shownTabs as { id, name } (id)}
          <button class="tab" aria-current={id === tab.id ? 'page' : undefined} onclick={() => goTo(id)}>
            {name}
          </button>
        {/each}
      {/snippet}
      <Guarded what={tab.name}>
        {#await tab.load() then { default: View }}<View />{:catch}<p class="view warning" role="alert">
            {tab.name} did not load. Reload the page.
          </p>{/await}
      </Guarded>
      {#snippet side()}<Guarded what="This column"><SideColumn /></Guarded>{/snippet}
      {#snippet foot()}
        <Guarded what="Quick entry" of={quick.text}>
          {#snippet actions()}<button class="small" onclick={() => (quick.text = '')}>
              Clear the line
            </button>{/snippet}
          <QuickEntry shorthands={SHORTHANDS} findsFor={(text) => findsFor(session.campaign, text)} />
        </Guarded>
      {/snippet}
    </Layout>
  {/key}
{:else}
  <BackupStatus />
  <Welcome />
{/if}
{#if screen.hidden}<Curtain />{:else}<NoticeBar />{/if}

<style>
  .tab {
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
  .tab[aria-current] {
    border-color: var(--accent);
    color: var(--ink);
  }
</style>
