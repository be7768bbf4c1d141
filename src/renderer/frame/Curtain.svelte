<!-- @component Covers everything, dialogs too, when a player looks over the GM's shoulder. -->
<script lang="ts">
  import { screen } from './actions.svelte'
  import { HIDE_KEYS } from './keys'

  const lift = () => (screen.hidden = false)
</script>

<dialog
  id="curtain"
  aria-label="The screen is hidden"
  onclose={lift}
  {@attach (curtain) => curtain.showModal()}
>
  <h1>Residuum</h1>
  <button class="quiet soft" onclick={lift}>Show the screen <kbd>{HIDE_KEYS}</kbd></button>
</dialog>

<style>
  dialog {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 1rem;
    width: 100vw;
    max-width: none;
    height: 100vh;
    max-height: none;
    border: 0;
    background: var(--ground);
    color: var(--ink-soft);
  }
  h1 {
    font-size: 3rem;
    font-weight: 380;
  }
</style>
