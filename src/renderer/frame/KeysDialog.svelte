<script lang="ts">
  import { EXAMPLES } from '@shared/quick-entry/examples'
  import { session } from '../session/session.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { KEYS } from './keys'

  const examples = EXAMPLES.filter(
    ([, , ruleSet]) => !ruleSet || session.ledger?.campaign.ruleSets[ruleSet] !== false,
  )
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
      <tbody>
        {#each examples as [line, does] (line)}
          <tr><td class="keys"><code>{line}</code></td><td>{does}</td></tr>
        {/each}
      </tbody>
    </table>
  </div>
</Dialog>

<style>
  div {
    outline: 0;
    font-size: 0.875rem;
  }
  .keys {
    white-space: nowrap;
  }
  kbd + kbd {
    margin-inline-start: 0.25rem;
  }
</style>
