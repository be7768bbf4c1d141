<script lang="ts">
  import Latest from '../journal/Latest.svelte'
  import { openRecap } from '../recap/open'
  import { Reopening } from '../recap/reopening.svelte'
  import Guarded from '../ui/Guarded.svelte'
  import DueList from './DueList.svelte'

  const reopening = new Reopening()
</script>

<div class="column">
  <Guarded what="Due"><DueList /></Guarded>
  {#if reopening.isFresh}
    {#await import('../recap/LeftOff.svelte') then { default: LeftOff }}<LeftOff
        ondismiss={reopening.dismiss}
      />{/await}
  {/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <section id="latest" aria-labelledby="latest-heading" tabindex="0">
    <div class="row">
      <h2 id="latest-heading" class="eyebrow grow">Latest</h2>
      <button class="quiet small soft" title="Draft the night for the players" onclick={openRecap}>
        Recap…
      </button>
    </div>
    <Guarded what="Latest"><Latest /></Guarded>
  </section>
</div>

<style>
  .column {
    display: flex;
    flex-direction: column;
    height: 100%;
    contain: strict;
  }
  .column > :global(section) {
    position: relative;
    padding: 0.625rem 0.75rem;
    overflow: auto;
    outline-offset: -2px;
  }
  #latest {
    flex: 1 1 0;
    min-height: 6rem;
    border-top: 1px solid var(--line);
  }
  button {
    margin: -0.4rem -0.25rem -0.3rem 0;
  }
  /* Zoomed in, the column has no height of its own to share out. */
  @media (width < 56rem) {
    .column {
      contain: none;
    }
    #latest {
      flex-basis: auto;
    }
  }
</style>
