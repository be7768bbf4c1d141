<script lang="ts">
  import { isLeftOut } from '@shared/base/games/games'
  import { rulingOf, settingText } from '@shared/engine/settings'
  import { GAME } from '@shared/game'
  import type { SheetProps } from '../../slots/printed'
  import Masthead from './Masthead.svelte'

  const { campaign, parts }: SheetProps = $props()
  const { rulings } = $derived(campaign)

  const inUse = $derived(
    Object.entries(GAME.settingsIn(campaign)).filter((one) => !isLeftOut(...one, rulings)),
  )
</script>

<Masthead title="GM sheet" note={campaign.name} />

<div class="dense">
  <div class="spread">
    {#each ['narrow', 'wide'] as column (column)}
      <section>
        {#each parts as { gmSheet }, at (at)}
          {#if gmSheet?.column === column}<gmSheet.view {campaign} />{/if}
        {/each}
      </section>
    {/each}
  </div>

  <div class="together">
    <h2>This campaign’s rulings <span class="key">* the GM’s own</span></h2>
    <ul class="bare rulings">
      {#each inUse as [key, setting] (key)}
        {const value = $derived(rulingOf(rulings, key))}
        <li>
          {setting.title} <b>{settingText(setting, value)}{value === setting.standard ? '' : ' *'}</b>
        </li>
      {/each}
    </ul>
  </div>
</div>

<style>
  .dense {
    font-size: 9pt;
    line-height: 1.28;
  }

  .dense :global(h2) {
    margin: 3.5mm 0 1mm;
  }

  .dense section :global(h2:first-child) {
    margin-top: 0;
  }

  .spread {
    display: grid;
    grid-template-columns: 58mm minmax(0, 1fr);
    gap: 6mm;
  }

  /* With nothing for the wide column, the narrow parts share the page's width. */
  .spread:not(:has(section:last-child :global(h2))) {
    display: block;
    columns: 2;
  }

  .spread :global(:is(table, p)) {
    break-inside: avoid;
  }

  .dense :global(.after) {
    margin-top: 1.2mm;
  }

  /* Packs can push the rulings to a second page, and their heading must go with them. */
  .together {
    break-inside: avoid;
  }

  .key {
    float: right;
    font: 8pt/2 var(--sans);
  }

  .rulings {
    columns: 3;
    column-gap: 4mm;
    border-top: 0.9pt solid #000;
    font-size: 7.5pt;
    line-height: 1.15;
  }

  li {
    break-inside: avoid;
    display: flex;
    flex-wrap: wrap;
    column-gap: 2mm;
    padding: 0.25mm 0;
    border-bottom: 0.3pt solid #888;
  }

  li b {
    margin-left: auto;
    text-align: right;
    overflow-wrap: anywhere;
  }
</style>
