<!-- @component The sheets of a job that has several, in the order that they are printed. -->
<script lang="ts">
  import ChevronUp from '@lucide/svelte/icons/chevron-up'
  import X from '@lucide/svelte/icons/x'
  import IconButton from '../ui/IconButton.svelte'
  import type { Job } from './job.svelte'

  let { job, onchoose }: { job: Job; onchoose: (at: number) => void } = $props()

  const mixed = $derived(new Set(job.sheets.map(({ sheet }) => Boolean(sheet.forPlayers))).size > 1)
</script>

<section class="stack tight" aria-labelledby="job-heading">
  <h3 id="job-heading" class="eyebrow">In this job</h3>
  <ol class="bare">
    {#each job.sheets as { key, title, lacking }, at (key)}
      <li
        class="row single tight"
        {@attach (item) => (at === job.at ? item.scrollIntoView({ block: 'nearest' }) : undefined)}
      >
        <button
          type="button"
          class="quiet option grow"
          aria-pressed={at === job.at}
          onclick={() => onchoose(at)}
        >
          <span class="grow">
            {title}
            {#if lacking}<span class="small warning">cannot be printed</span>{/if}
          </span>
        </button>
        <IconButton
          icon={ChevronUp}
          label="Move {title} up"
          title="Move up"
          disabled={at === 0}
          onclick={() => job.moveUp(at)}
        />
        <IconButton icon={X} label="Take {title} out" title="Take out" onclick={() => job.remove(at)} />
      </li>
    {/each}
  </ol>
  {#if mixed}
    <p class="small soft">
      Some are for the players and some are not. Print on one side only, or a secret may be on the back of a
      handout.
    </p>
  {/if}
</section>

<style>
  section {
    margin: -4px;
    padding: 4px;
    overflow: auto;
  }
  p {
    margin-top: 0.5rem;
  }
</style>
