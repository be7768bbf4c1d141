<script lang="ts">
  import { EXAMPLES } from '@shared/quick-entry/examples'
  import { session } from '../session/session.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { KEYS } from './keys'

  const isOn = (ruleSet?: string) => !ruleSet || session.ledger?.campaign.ruleSets[ruleSet] !== false
</script>

<Dialog title="Keys and quick entry" size="large">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    class="tiles apart"
    style:--least="22rem"
    tabindex="0"
    role="group"
    aria-label="Keys and examples"
    data-first
  >
    <table class="ruled close">
      <thead><tr><th>Key</th><th>Does</th></tr></thead>
      <tbody>
        {#each KEYS as [keys, does] (does)}
          <tr>
            <td class="keys">
              {#each keys as key (key)}<kbd>{key}</kbd>{/each}
            </td><td>{does}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    <table class="ruled close">
      <thead><tr><th>Type</th><th>For</th></tr></thead>
      {#each Object.entries(EXAMPLES) as [heading, examples] (heading)}
        <tbody>
          <tr><th class="part" colspan="2" scope="rowgroup">{heading}</th></tr>
          {#each examples.filter(([, , ruleSet]) => isOn(ruleSet)) as [line, does] (line)}
            <tr><td class="keys"><code>{line}</code></td><td>{does}</td></tr>
          {/each}
        </tbody>
      {/each}
    </table>
  </div>
</Dialog>

<style>
  div {
    outline: 0;
    font-size: 0.875rem;
  }
  /* The examples are the longer table, so they get the room. */
  @media (width >= 56rem) {
    div {
      grid-template-columns: 3fr 5fr;
    }
  }
  table th.part {
    padding-top: 0.6rem;
    color: var(--accent);
    font: 600 1rem var(--serif);
  }
  .keys {
    white-space: nowrap;
  }
  kbd + kbd {
    margin-inline-start: 0.25rem;
  }
</style>
