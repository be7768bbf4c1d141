<!-- @component A part of the GM's screen. If it cannot be drawn, it says why and offers a way back. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { session } from '../session/session.svelte'
  import Boundary from './Boundary.svelte'

  interface Props {
    /** The subject of a sentence, such as "This pin". */
    what: string
    /** What it is drawn from besides the campaign. */
    of?: unknown
    children: Snippet
    /** Further ways out, as buttons. */
    actions?: Snippet
  }
  let { what, of, children, actions }: Props = $props()
  const [newest] = $derived(session.latest)
</script>

<Boundary of={[session.ledger, of]} {children}>
  {#snippet instead(reason)}
    <div class="card stack tight" role="alert">
      <p><b>{what} cannot be shown.</b> <span class="soft">{reason}</span></p>
      <p class="small soft">Nothing is lost. Undo what caused it, or amend that entry in the journal.</p>
      <div class="row">
        {#if newest}
          <button type="button" class="small" onclick={session.undo}>
            <span class="clipped">Undo “{newest.title}”</span>
          </button>
        {/if}
        {@render actions?.()}
      </div>
    </div>
  {/snippet}
</Boundary>

<style>
  .card {
    max-width: 40rem;
    height: fit-content;
    margin: 0.5rem;
    border-color: var(--danger);
    overflow-wrap: anywhere;
  }
  button {
    max-width: 100%;
  }
</style>
