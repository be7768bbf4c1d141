<script lang="ts">
  import { dayInText } from '@shared/engine/time'
  import { counted, figure, fromTo, sentence } from '@shared/words'
  import type { DowntimeReport } from '@shared/world/downtime/schema'
  import { session } from '../session/session.svelte'

  let { report }: { report: DowntimeReport } = $props()

  const [first, last] = $derived(
    [report.fromDay, report.toDay].map((day) => dayInText(session.campaign, day)),
  )
</script>

<section class="stack" aria-label="Downtime report">
  <p class="soft">
    {counted(report.toDay - report.fromDay, 'day')}, from {first} to {sentence(`${last}`)}
  </p>
  <div class="tiles" style:--least="16rem">
    {#each report.characters as { id, name, figures, lines } (id)}
      <article class="card stack tight" aria-label={name}>
        <h3>{name}</h3>
        <div class="row">
          {#each figures as { label, from, to }, at (at)}
            <span>
              <span class="eyebrow">{label}</span> <b>{from === to ? figure(to) : fromTo(from, to)}</b>
            </span>
          {/each}
        </div>
        {#each lines as text, index (index)}<p>{text}</p>{/each}
      </article>
    {/each}
  </div>
</section>

<style>
  article {
    background: var(--page);
  }
</style>
