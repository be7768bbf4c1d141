<script lang="ts">
  import { dayInText, dayText } from '@shared/engine/time'
  import { counted, fromTo } from '@shared/words'
  import type { SheetProps } from '../../slots/printed'
  import Masthead from './Masthead.svelte'

  const { campaign }: SheetProps = $props()
  const { fromDay = 0, toDay = 0, characters = [] } = $derived({ ...campaign.downtimeReport })
  const labels = $derived(new Set(characters.flatMap(({ figures }) => figures.map(({ label }) => label))))
</script>

<Masthead
  title="Downtime report"
  note="{dayText(campaign, fromDay)} to {dayInText(campaign, toDay)} · {counted(
    toDay - fromDay,
    'day',
  )} · for the GM’s eyes"
/>

<table class="banded">
  <thead>
    <tr>
      <th>Character</th>
      {#each labels as label, at (at)}<th class="figure">{label}</th>{/each}
      <th>What came of it</th>
    </tr>
  </thead>
  <tbody>
    {#each characters as { id, name, figures, lines } (id)}
      <tr>
        <th scope="row"><h3>{name}</h3></th>
        {#each labels as label, at (at)}
          {const one = $derived(figures.find((figure) => figure.label === label))}
          <td class="figure">
            <b>{one && (one.from === one.to ? one.to || '' : fromTo(one.from, one.to))}</b>
          </td>
        {/each}
        <td class="story">
          {#each lines as text, at (at)}<p class="prose">{text}</p>{/each}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  tbody tr > * {
    padding-block: 2.4mm;
  }
  tbody h3 {
    font-size: 11pt;
  }
  td.story {
    width: 60%;
  }
</style>
