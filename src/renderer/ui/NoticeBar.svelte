<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { notices } from '../notices/notices.svelte'
  import { trailing } from '../session/trailing.svelte'

  const announcement = $derived.by(trailing(() => notices.announcement))
</script>

<div class="unseen" role="status">
  {#key announcement}<p>{announcement.text}</p>{/key}
</div>
{#key notices.current}
  {#if notices.current}
    <!-- A popover, so that it shows above an open dialog. -->
    <div
      class={['floating row single', { failed: notices.current.failed }]}
      popover="manual"
      role="alert"
      {@attach (bar) => bar.showPopover()}
    >
      <p class="grow">{notices.current.text}</p>
      <button class="quiet icon small" aria-label="Dismiss" onclick={() => (notices.current = null)}>
        <X size={16} />
      </button>
    </div>
  {/if}
{/key}

<style>
  [popover] {
    max-width: min(40rem, 100vw - 2rem);
    margin: auto auto 4rem;
    padding: 0.5rem 0.5rem 0.5rem 1rem;
    border-color: var(--accent);
    background: var(--accent-wash);
  }
  [popover].failed {
    border-color: var(--danger);
    background: var(--danger-wash);
  }
</style>
